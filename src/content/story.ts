/** The old ipê in the square, in the order that a story takes it through. Each stage keeps what the last one gained. */
export const TREE_STAGES = ["grey", "fenced", "propped", "watered", "leafing", "shed", "blooming"] as const;
export type TreeStage = (typeof TREE_STAGES)[number];

export function hasReached(stage: TreeStage, milestone: TreeStage): boolean {
  return TREE_STAGES.indexOf(stage) >= TREE_STAGES.indexOf(milestone);
}
