command:
  album:
    name: album
    description: Suas figurinhas, com uma página nova a cada mês

event:
  keepsake: "📒 {source, select, mail {No envelope} visitor {A visita deixou} night {Debaixo do travesseiro} other {Por participar}}: **{keepsake}**, para o seu `/album` ({number, number}/{all, number})."

album:
  shortcut: Álbum
  title: 📒 Álbum · {owned, number}/{all, number}
  picture: "Uma página do álbum, {page}. {count, plural, =0 {Está vazia.} other {Nela há {keepsakes}.}}"
  waiting: A figurinha de hoje ainda espera por você.
  nextAt: A figurinha de hoje já é sua. Tem outra {next}.
  how: Uma por dia, pelo `/correio`, por uma visita, pelo mutirão ou pelo desafio. Oito dias quaisquer enchem a página.
  howWithoutMail: Uma por dia, ao dormir ou ao participar com o servidor. Oito dias quaisquer enchem a página.
  turns: Ela vira {turns}, e depois volta.
  done: ✅ As oito deste mês já são suas! A página vira {turns}.
  opens: O mês desta página começa {opens}. Você continua de onde parou.
