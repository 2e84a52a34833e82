import { z } from "zod";
import { worldSchema } from "../schema/world.ts";
import { headerSchema } from "./resolve.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;
type Subschema = JsonSchema | boolean;

function orNull(schema: Subschema): Subschema {
  if (typeof schema === "boolean") return schema;
  const { description, ...rest } = partial(schema);
  return { description, anyOf: [...(rest.anyOf ?? [rest]), { type: "null" }] };
}

/** Any field may come from the world extended, or be removed. Lists replace whole, so what is in them stays strict. */
function partial({ required: _required, properties, additionalProperties, anyOf, ...rest }: JsonSchema): JsonSchema {
  return {
    ...rest,
    anyOf: anyOf?.map(partial),
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, orNull(field)])),
    additionalProperties: additionalProperties && orNull(additionalProperties),
  };
}

/** The text of `content/pack.schema.json`, which gives editors completion. */
export function packJsonSchema(): string {
  const options = { io: "input", target: "draft-7" } as const;
  const world = partial(z.toJSONSchema(worldSchema, options));
  const properties = { ...z.toJSONSchema(headerSchema, options).properties, ...world.properties };
  return `${JSON.stringify({ title: "Vale do Ipê world pack", ...world, properties }, null, 1)}\n`;
}
