animals:
  galinha:
    names:
      - { pt: Pintada, en: Speckles }
      - { pt: Cocada, en: Coconut }
      - { pt: Gema, en: Yolanda }
      - { pt: Fofoca, en: Gossip }
      - { pt: Pipoca, en: Popcorn }
      - { pt: Marilu, en: Henrietta }
      - { pt: Quindim, en: Custard }
      - { pt: Comadre, en: Auntie }
  pata:
    names:
      - { pt: Patroa, en: Boss }
      - { pt: Baronesa, en: Baroness }
      - { pt: Garoa, en: Drizzle }
      - { pt: Canoa, en: Canoe }
      - { pt: Marola, en: Ripple }
      - { pt: Galocha, en: Welly }
  vaca:
    names:
      - { pt: Mimosa, en: Buttercup }
      - { pt: Malhada, en: Patches }
      - { pt: Estrela, en: Star }
      - { pt: Nata, en: Creamy }
      - { pt: Serena, en: Serena }
      - { pt: Doçura, en: Sweetie }
  cabra:
    names:
      - { pt: Encrenca, en: Trouble }
      - { pt: Faísca, en: Sparky }
      - { pt: Pimenta, en: Pepper }
      - { pt: Teimosa, en: Stubborn }
  ovelha:
    names:
      - { pt: Nuvem, en: Cloud }
      - { pt: Suspiro, en: Meringue }
      - { pt: Neblina, en: Misty }
      - { pt: Novelo, en: Purl }
