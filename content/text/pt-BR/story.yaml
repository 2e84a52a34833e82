story:
  portrait: "{name}, com ar {mood, select, happy {contente} delighted {radiante} sad {triste} surprised {de surpresa} other {tranquilo}}."
  ending: "O fim de “{quest}”, com {name}. {site}."
  finale: O velho ipê, coberto de flores amarelas. Debaixo dele, {name} e a vila inteira.
  bloomed: "{name} fez o ipê florir"
  look: Ver a cena
