export const sky = { season: "primavera", weather: "sol", hour: 10 };
export const hud = { date: "Primavera, dia 12", energy: 85, gold: "12.580" };
export const farmer = { hat: { emoji: "👒", colour: "#e8c468" } };

const CROPS = ["🥕", "🍅", "🌽", "🍓", "🍆", "🌻", "🥔", "🫐"];

export function plots(count) {
  return Array.from({ length: count }, (_, index) =>
    index >= count - 2
      ? null
      : {
          sprite: CROPS[index % CROPS.length],
          growth: 3 - Math.floor((index / (count - 2)) * 4),
          watered: index % 3 > 0,
          fertilised: index % 5 === 0,
        },
  );
}

export function regions(count) {
  const kinds = [
    ["Fazenda", "🏡", "farm", ["🛖"]],
    ["Vila do Ipê", "🏘️", "village", ["🏪", "🏠", "⚒️"]],
    ["Floresta", "🌳", "forest", []],
    ["Serra das Araucárias", "⛰️", "mountain", ["🕳️"]],
    ["Brejo", "🐸", "marsh", ["🏖️"]],
    ["Cânion", "🏜️", "canyon", ["🕳️"]],
    ["Campina", "🌼", "meadow", []],
  ];
  return Array.from({ length: count }, (_, index) => {
    const [name, emoji, terrain, places] = kinds[index % kinds.length];
    const here = index === 1;
    return {
      name,
      emoji,
      terrain,
      here,
      locked: index === 5,
      places: places.map((place, order) => ({ sprite: place, here: here && order === 0 })),
    };
  });
}

const farm = {
  kind: "farm",
  sky,
  hud,
  farmer,
  caption: "Fazenda da Ana",
  plots: plots(12),
  cabin: 0,
  coop: 0,
  barn: 0,
  animals: [],
  machines: [],
  sprinklers: 0,
  terrain: "farm",
};

/** One ordinary scene of each kind. */
export const scenes = {
  farm,
  site: {
    kind: "site",
    sky,
    hud,
    farmer,
    caption: "Floresta",
    backdrop: "forest",
    people: ["👵🏾"],
    things: ["🍄", "🪵", "🌰"],
  },
  map: { kind: "map", sky, farmer, title: "Vale do Ipê", regions: regions(5) },
  duel: {
    kind: "duel",
    backdrop: "cave",
    caption: "O morcego prepara um golpe!",
    left: { name: "Ana", figure: farmer, life: 72, maxLife: 100 },
    right: { name: "Morcego", figure: "🦇", life: 9, maxLife: 30 },
  },
  orchard: {
    kind: "orchard",
    sky,
    hud,
    caption: "Pomar",
    terrain: "meadow",
    trees: [
      { form: "wide", grown: true, fruit: "acerola" },
      { form: "palm", grown: false },
    ],
    benches: ["strawberry", null],
  },
  workParty: {
    kind: "workParty",
    id: "coreto",
    level: 1,
    stage: 3,
    caption: "Ana",
    standing: [],
    farmer,
    people: ["👵🏾"],
  },
  epilogue: { kind: "epilogue", caption: "Ana", progress: 1, farmer, people: ["👵🏾"], buildings: [] },
  profile: { ...farm, kind: "profile", name: "Ana", title: "Dedo verde", finds: ["tuna"], keepsakes: ["🍓", null] },
  feat: { kind: "feat", theme: "boss", heading: "Chefe!", caption: "Gruta", farmer, subject: "🐉", veiled: true },
  catch: { kind: "catch", backdrop: "beach", sky, farmer, caption: "Atum · 120 kg", fish: "tuna" },
  morning: {
    ...farm,
    kind: "morning",
    sky: { ...sky, hour: 6 },
    hud,
    farmer,
    caption: "Bom dia!",
    forced: false,
    harvest: [
      { sprite: "🥕", count: 12 },
      { sprite: "🍓", count: 5 },
    ],
  },
  album: {
    kind: "album",
    title: "Bichos do mato · 7/8",
    cover: "green",
    keepsakes: [
      "toucan",
      "hummingbird",
      "anteater",
      "lion-tamarin",
      "river-dolphin",
      "owl",
      "🦩",
      "blue-butterfly",
    ].map((sprite, index) => ({ sprite, name: "Borboleta azul", copies: Math.ceil((7 - index) / 4) })),
  },
  visitor: {
    kind: "visitor",
    backdrop: "meadow",
    sky: { season: "primavera", weather: "sol", hour: 10 },
    figure: "saci-visitor",
    cry: "Não fui eu!",
    crowd: 24,
    celebrates: true,
  },
  grid: {
    kind: "grid",
    title: "Trilha",
    tiles: ["##....o.~~", "#.,,,...~~", ",,,.,..#.~", "..o.,,,,,,", "#.......##"],
    markers: [
      { x: 2, y: 1, sprite: "🦊", label: "3" },
      { x: 7, y: 3, sprite: "🐗", dim: true },
    ],
  },
  frame: {
    kind: "frame",
    width: 320,
    height: 180,
    left: "Fase 2",
    right: "1.250",
    hearts: 3,
    bar: 0.6,
    sprites: [
      { emoji: "🚀", x: 60, y: 90, size: 24 },
      { emoji: "👾", x: 240, y: 60, size: 28 },
    ],
    boxes: [{ x: 0, y: 168, width: 320, height: 12, colour: "#44871f" }],
  },
};
