import { InputError } from "@x/store/errors";
import type { Operation } from "../operation.ts";
import { describingTexts } from "./centroids.ts";

/** A caller's own sentence encoder: one vector for each text, all of the same length. */
export type Embedder = (texts: string[]) => Promise<ArrayLike<number>[]>;

/** Embeds the operations once, and returns a scorer: a text's cosine with each one's centroid. */
export async function embeddingScorer(
  operations: readonly Operation[],
  embed: Embedder,
): Promise<(text: string) => Promise<number[]>> {
  const centroidOf = async (texts: string[]) => {
    const vectors = await embed(texts);
    if (vectors.length !== texts.length) {
      const message = `The embedder gave ${vectors.length} vectors for ${texts.length} texts.`;
      throw new InputError("invalid_embedding", message);
    }
    const units = vectors.map((vector) => unit(Array.from(vector)));
    return unit(units.reduce((sum, vector) => sum.map((value, at) => value + vector[at]!)));
  };

  const centroids: number[][] = [];
  for (const operation of operations) centroids.push(await centroidOf(describingTexts(operation)));
  return async (text) => {
    const vector = await centroidOf([text]);
    return centroids.map((centroid) => dot(centroid, vector));
  };
}

function dot(a: number[], b: number[]): number {
  return a.reduce((sum, value, at) => sum + value * b[at]!, 0);
}

function unit(vector: number[]): number[] {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}
