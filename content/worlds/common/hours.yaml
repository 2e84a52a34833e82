# The morning, the afternoon and the night each have a fish and a flower of their own.
items:
  peixe-agulha:
    name: { pt: Peixe-agulha, en: Needlefish }
    description: { pt: Costura a água enquanto o sol está baixo., en: It stitches the water while the sun is low. }
    emoji: 🐟
    sprite: needlefish
    kind: fish
    price: 17
  arraia:
    name: { pt: Arraia, en: Stingray }
    description: { pt: Vem ao raso tirar a sesta na areia morna., en: It comes in to nap on the warm sand. }
    emoji: 🐟
    sprite: stingray
    kind: fish
    price: 18
  peixe-lanterna:
    name: { pt: Peixe-lanterna, en: Lanternfish }
    description:
      { pt: Só sai à noite e nunca apaga a luz., en: It only goes out at night and always leaves the light on. }
    emoji: 🏮
    sprite: deep-fish night3 blue2 spots teal5 sparkles yellow5
    kind: fish
    price: 19
  gloria-da-manha:
    name: { pt: Glória-da-manhã, en: Morning glory }
    description: { pt: Acorda com o galo e fecha antes do almoço., en: Up with the rooster and shut by lunch. }
    emoji: 🌸
    sprite: blossom blue4 white
    kind: forage
    price: 14
  maravilha:
    name: { pt: Maravilha, en: Four o'clock }
    description: { pt: Não abre de manhã nem por decreto., en: Nothing will make it open in the morning. }
    emoji: 🌺
    sprite: daisy pink2 yellow4
    kind: forage
    price: 15
  dama-da-noite:
    name: { pt: Dama-da-noite, en: Night jasmine }
    description: { pt: O nariz acha antes dos olhos., en: Your nose finds it before your eyes do. }
    emoji: 🌼
    sprite: tulip snow5 purple4 sparkles yellow5
    kind: forage
    price: 16
regions:
  vale:
    finds:
      gloria-da-manha: { when: { hours: [6, 12], skills: { coleta: 1 } } }
      maravilha: { when: { hours: [12, 18], skills: { coleta: 1 } } }
      dama-da-noite: { when: { hours: [18, 26], skills: { coleta: 1 } } }
places:
  praia:
    finds:
      peixe-agulha: { when: { hours: [6, 12], skills: { pesca: 1 } } }
      arraia: { when: { hours: [12, 18], skills: { pesca: 1 } } }
      peixe-lanterna: { when: { hours: [18, 26], skills: { pesca: 1 } } }
