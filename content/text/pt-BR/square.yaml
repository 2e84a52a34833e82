switch:
  feats: Façanhas
  visitors: Visitantes
  workParty: Mutirão
  neighbours: Vizinhos
  marketBetweenWorlds: Comércio entre mundos
  challenge: Desafio da semana
  mail: Correio
  album: Álbum

square:
  language:
    pt: Português
    en: English
  config:
    title: ⛲ A praça
    button: Praça e mais
    none: "⛲ Praça: **nenhuma**"
    channel: "⛲ Praça: {channel}"
    stopped: "⛲ Praça: {channel}, **parada**"
    language: "🗣️ Posts em: **{language, select, pt {português} en {inglês} other {idioma do admin}}**"
    hint: "A praça é o único canal em que eu posto por conta própria: poucas vezes por dia, só quando alguém joga, e sem marcar ninguém."
    switchPrompt: Ligar ou desligar algo…
    turnOn: "Ligar: {what}"
    turnOff: "Desligar: {what}"
    here: Usar este canal
    unset: Sem praça
    retry: Tentar de novo
    in:
      pt: Postar em português
      en: Postar em inglês
  unusable:
    title: ⛲ Ainda não consigo postar lá
    gone: "{channel} não existe mais, ou não recebe mensagens. Escolha um canal de texto. Nada mudou."
    hidden: Não consigo ver {channel}, então nada mudou. Se eu não estiver na lista de membros, me adicione de novo pelo convite de quem hospeda o bot.
    forbidden: Falta uma permissão para mim em {channel}, então nada mudou.
    how: "Abra **Editar canal > Permissões**, me adicione e permita **Ver canal**, **Enviar mensagens**, **Inserir links** e **Anexar arquivos**."
  lost: "⚠️ **A praça parou:** {fault, select, gone {o canal não existe mais. Escolha outro} other {preciso de Ver canal, Enviar mensagens, Inserir links e Anexar arquivos em {channel}. Permita, e defina a praça de novo}} com `/admin config praca:`."
  greeting:
    title: ⛲ Aqui agora é a praça da vila
    text: As novidades do Vale do Ipê chegam por aqui, e também o Saci e outras visitas. Qualquer pessoa pode responder, com fazenda ou sem. `/comecar` abre a sua.
    promise: Poucos posts por dia, só quando alguém joga, e sem marcar ninguém.

notice:
  squareOffer: "⛲ **Para admins:** dê ao jogo uma praça, um canal onde visitas e façanhas aparecem algumas vezes por dia. Escolha com `/admin config praca:`. Não pergunto de novo."

refusal:
  switchedOff: "Os admins deste servidor desligaram isso: {what}. O resto do vale segue aberto."
