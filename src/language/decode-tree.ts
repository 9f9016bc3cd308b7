import { MAX_SENTENCE_TOKENS } from "./split-sentences.js";

/**
 * Each token's head, -1 at the root. `scores[dependent * stride + head]` scores an arc, and a token's arc to itself
 * scores it as the root. The best heads nearly always form a tree; when they do not, the best projective tree is taken.
 */
export function decodeTree(scores: Float32Array, stride: number, length: number): number[] {
  const heads: number[] = [];
  for (let token = 0; token < length; token++) {
    const row = token * stride;
    let best = 0;
    let bestScore = scores[row];
    for (let head = 1; head < length; head++) {
      if (scores[row + head] > bestScore) {
        best = head;
        bestScore = scores[row + head];
      }
    }
    heads.push(best === token ? -1 : best);
  }
  return isTree(heads) ? heads : bestProjectiveTree(scores, stride, length);
}

const reachedFrom = new Int32Array(MAX_SENTENCE_TOKENS);

function isTree(heads: number[]): boolean {
  if (heads.indexOf(-1) !== heads.lastIndexOf(-1)) return false;
  reachedFrom.fill(-1, 0, heads.length);
  for (let token = 0; token < heads.length; token++) {
    let at = token;
    for (; at !== -1 && reachedFrom[at] === -1; at = heads[at]) reachedFrom[at] = token;
    if (at !== -1 && reachedFrom[at] === token) return false;
  }
  return true;
}

// Eisner's charts, indexed by [head, far end]: a head with all its dependents on that side, and with an arc to that end.
const CELLS = MAX_SENTENCE_TOKENS ** 2;
const complete = new Float32Array(CELLS);
const withArc = new Float32Array(CELLS);
const completeSplit = new Uint8Array(CELLS);
const withArcSplit = new Uint8Array(CELLS);

function bestProjectiveTree(scores: Float32Array, stride: number, n: number): number[] {
  const finish = (head: number, far: number): void => {
    const step = Math.sign(far - head);
    let best = Number.NEGATIVE_INFINITY;
    for (let last = head + step; last !== far + step; last += step) {
      const score = withArc[head * n + last] + complete[last * n + far];
      if (score > best) {
        best = score;
        completeSplit[head * n + far] = last;
      }
    }
    complete[head * n + far] = best;
  };

  for (let token = 0; token < n; token++) complete[token * n + token] = 0;
  for (let width = 1; width < n; width++) {
    for (let left = 0, right = width; right < n; left++, right++) {
      let best = Number.NEGATIVE_INFINITY;
      for (let split = left; split < right; split++) {
        const score = complete[left * n + split] + complete[right * n + split + 1];
        if (score > best) {
          best = score;
          withArcSplit[left * n + right] = split;
        }
      }
      withArc[left * n + right] = best + scores[right * stride + left];
      withArc[right * n + left] = best + scores[left * stride + right];
      finish(left, right);
      finish(right, left);
    }
  }

  const asRoot = (token: number): number =>
    scores[token * stride + token] + complete[token * n] + complete[token * n + n - 1];
  let root = 0;
  for (let token = 1; token < n; token++) if (asRoot(token) > asRoot(root)) root = token;

  const heads = new Array<number>(n).fill(-1);
  const attach = (head: number, far: number): void => {
    if (head === far) return;
    const dependent = completeSplit[head * n + far];
    const [left, right] = head < dependent ? [head, dependent] : [dependent, head];
    const split = withArcSplit[left * n + right];
    heads[dependent] = head;
    attach(left, split);
    attach(right, split + 1);
    attach(dependent, far);
  };
  attach(root, 0);
  attach(root, n - 1);
  return heads;
}
