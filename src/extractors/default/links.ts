import type { Mention } from "../../core/mention.js";
import { XPOS, type Xpos } from "../../core/tags.js";
import { firstConjunct, isInMention } from "../../language/grammar.js";
import { HONORIFICS } from "../../language/honorifics.js";
import { LINK_ROLES, type LinkRole, ROLES_FIT } from "../../language/link-roles.js";
import { headOf } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { isPartOfSum, isPartOfTitle } from "./noun-words.js";

/** Below this chance a link is not worth showing at any threshold. */
export const LEAST_CHANCE = 0.08;
const ROLES = LINK_ROLES.length;
const CONTENT_TAGS: ReadonlySet<Xpos> = new Set(XPOS.filter((tag) => /^(?:NN|VB|JJ|RB$)/.test(tag)));

export interface LinkedMention {
  readonly mention: Mention;
  readonly role: LinkRole;
  /** That it has any role under the trigger. */
  readonly chance: number;
}

/** A word, and the mentions that the link model ties together by it. */
export interface Link {
  readonly trigger: number;
  readonly mentions: readonly LinkedMention[];
  /** That the trigger links its likeliest pair. */
  readonly chance: number;
  /** The chance of a neighbouring word that was passed over as the trigger of the same pair. */
  rival: number;
}

export function possibleTriggers(context: Context): number[] {
  const { xpos, upos, normal } = context.sentence;
  const tokens: number[] = [];
  for (let token = 0; token < xpos.length; token++) {
    const isContent = CONTENT_TAGS.has(xpos[token]) && upos[token] !== "AUX" && !HONORIFICS.has(normal[token]);
    if (isContent && !isInMention(context, token)) tokens.push(token);
  }
  return tokens;
}

/** One word's part of the link model's output. */
export function rolesUnder(chances: Float32Array, word: number, mentions: number): Float32Array {
  return chances.subarray(word * mentions * ROLES, (word + 1) * mentions * ROLES);
}

/** The chance that a word links two mentions, and their likeliest roles. */
export function pairUnder(roles: Float32Array, a: number, b: number): { chance: number; roles: [number, number] } {
  let [chance, best] = [0, -1];
  let likeliest: [number, number] = [0, 0];
  for (let first = 1; first < ROLES; first++) {
    for (let second = 1; second < ROLES; second++) {
      const both = ROLES_FIT[first][second] * roles[a * ROLES + first] * roles[b * ROLES + second];
      chance += both;
      if (both > best) [best, likeliest] = [both, [first, second]];
    }
  }
  return { chance, roles: likeliest };
}

export function findLinks(context: Context, words: readonly number[], chances: Float32Array): Link[] {
  const { mentions } = context;
  const links: Link[] = [];
  for (let word = 0; word < words.length; word++) {
    const involved: number[] = [];
    for (let i = 0; i < mentions.length; i++) {
      if (chances[(word * mentions.length + i) * ROLES] >= 1 - LEAST_CHANCE) continue;
      if (!isPartOfTitle(context.sentence, mentions[i]) && !isPartOfSum(context.sentence, mentions[i]))
        involved.push(i);
    }
    const link =
      involved.length > 1 && linkOf(context, involved, rolesUnder(chances, word, mentions.length), words[word]);
    if (link) links.push(link);
  }
  return withoutRivals(context, links);
}

function linkOf(
  { sentence: { tree }, mentions }: Context,
  involved: number[],
  roles: Float32Array,
  trigger: number,
): Link | undefined {
  let best: { chance: number; roles: [number, number]; pair: [number, number] } | undefined;
  for (const a of involved) {
    for (const b of involved) {
      if (b <= a || mentions[a].entity === mentions[b].entity) continue;
      const pair = pairUnder(roles, a, b);
      if (pair.chance > (best?.chance ?? LEAST_CHANCE)) best = { ...pair, pair: [a, b] };
    }
  }
  if (!best) return undefined;

  const linked = (index: number, role: number): LinkedMention => ({
    mention: mentions[index],
    role: LINK_ROLES[role],
    chance: 1 - roles[index * ROLES],
  });
  const found = best.pair.map((index, side) => linked(index, best.roles[side]));
  const listOf = (mention: Mention): number => firstConjunct(tree, headOf(tree, mention));
  // A further argument must be likelier than not, or about as likely as the pair itself.
  const enough = Math.min(0.5, 0.8 * Math.min(found[0].chance, found[1].chance));
  for (const index of involved) {
    const own = roles.subarray(index * ROLES + 1, (index + 1) * ROLES);
    const further = linked(index, own.indexOf(Math.max(...own)) + 1);
    if (found.some(({ mention }) => mention.entity === further.mention.entity)) continue;
    // A list's later members are as likely as its first, though the model doubts them.
    const conjunct = found.find(
      ({ mention, role }) => role === further.role && listOf(mention) === listOf(further.mention),
    );
    if (conjunct) found.push({ ...further, chance: Math.max(further.chance, conjunct.chance) });
    else if (further.chance >= enough) found.push(further);
  }
  return { trigger, mentions: found, chance: best.chance, rival: 0 };
}

/** One fact, one instance: of "held" and "talks", only the likelier stays. "Bought and sold" are two facts. */
function withoutRivals({ sentence: { tree } }: Context, links: Link[]): Link[] {
  const kept: Link[] = [];
  for (const link of links.toSorted((a, b) => b.chance - a.chance)) {
    const winner = kept.find((other) => {
      const isCovered = link.mentions.every((one) =>
        other.mentions.some(({ mention }) => mention.entity === one.mention.entity),
      );
      const isCoordinated = firstConjunct(tree, link.trigger) === firstConjunct(tree, other.trigger);
      const isAdjacent = tree.head[link.trigger] === other.trigger || tree.head[other.trigger] === link.trigger;
      return isCovered && !isCoordinated && (isAdjacent || link.chance < 0.6);
    });
    if (winner) winner.rival = Math.max(winner.rival, link.chance);
    else kept.push(link);
  }
  return kept.sort((a, b) => a.trigger - b.trigger);
}
