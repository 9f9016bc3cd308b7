import type { Role } from "../../core/extraction.js";
import type { PredicateType, RoleRule, Step } from "../../core/role-rule.js";

type Row = readonly [trigger: "verb" | "noun", step: Step | `${Step} ${string}`, role: Role, example: string];

function table(predicate: PredicateType, rows: readonly Row[]): RoleRule[] {
  return rows.map(([trigger, dependency, role, example]) => {
    const [step, preposition] = dependency.split(" ");
    return {
      name: `${predicate}: ${trigger} ${dependency}`,
      predicate,
      trigger,
      path: [step as Step],
      preposition,
      role,
      example,
    };
  });
}

/**
 * Fig. 5.2 of Mesquita's thesis, restated for Universal Dependencies. Its `agent` is `obl:agent`, `partmod` is `acl`,
 * `rcmod` is `acl:relcl`, `nn` is `compound`, and `prep_*` is `obl` under a verb and `nmod` under a noun. A title
 * before a name, which is a close apposition, has a label of its own here.
 */
export const EXEMPLAR_RULES: readonly RoleRule[] = [
  ...table("verb", [
    ["verb", ">nsubj", "subject", "[Acme] *bought* Brio."],
    ["verb", ">obl:agent", "subject", "Brio was *bought* by [Acme]."],
    ["verb", "<acl", "subject", "[Ann Lee], *living* in Rome, smiled."],
    ["verb", "<acl:relcl", "subject", "They thanked [Ann Lee], who *founded* Acme."],
    ["verb", ">obj", "direct_object", "Acme *bought* [Brio]."],
    ["verb", ">nsubj:pass", "direct_object", "[Brio] was *bought* by Acme."],
    ["verb", ">iobj", "to_object", "Ann Lee *told* [Reuters] that she was glad."],
    ["verb", ">obl", "prep_object", "Ann Lee *lives* in [Rome]."],
    ["noun", ">nmod by", "subject", "The *invasion* of Georgia by [Russia] was brief."],
    ["noun", ">amod", "subject", "The [Russian] *invasion* of Georgia was brief."],
    ["noun", ">compound", "subject", "The [Acme] *acquisition* of Brio was costly."],
    ["noun", ">nmod:poss", "subject", "[Acme]'s *acquisition* of Brio was costly."],
    ["noun", ">nmod of", "direct_object", "Acme's *acquisition* of [Brio] was costly."],
    ["noun", ">nmod", "prep_object", "Ann Lee's *visit* to [Rome] was brief."],
  ]),
  ...table("verb+noun", [
    ["verb", ">nsubj", "subject", "[Acme] *opened* a factory in Rome."],
    ["verb", ">obl:agent", "subject", "A factory was *opened* by [Acme] in Rome."],
    ["verb", "<acl", "subject", "They back [Acme Corp], based in Rome and *making* cars in Spain."],
    ["verb", "<acl:relcl", "subject", "They praised [Acme], which *opened* a factory in Rome."],
    ["verb", ">iobj", "to_object", "Acme *gave* [Ann Lee] a prize."],
    ["verb", ">obl", "prep_object", "Acme *sold* a factory to [Brio]."],
    ["noun", ">amod", "of_object", "Acme bought a [German] *factory*."],
    ["noun", ">compound", "of_object", "Ann Lee rejected the [Acme] *offer*."],
    ["noun", ">nmod:poss", "of_object", "Ann Lee rejected [Acme]'s *offer*."],
    ["noun", ">nmod", "prep_object", "Acme took *control* of [Brio]."],
  ]),
  ...table("copula+noun", [
    ["noun", ">nsubj", "subject", "[Ann Lee] is the *owner* of Acme."],
    ["noun", ">appos", "subject", "The *owner* of Acme, [Ann Lee], resigned."],
    ["noun", "<appos", "subject", "[Ann Lee], the *owner* of Acme, resigned."],
    ["noun", "<nmod:desc", "subject", "Acme Corp *President* [Ann Lee] resigned."],
    ["noun", "<acl", "subject", "They back [Ann Lee], born in Rome and soon to be the *owner* of Acme Corp."],
    ["noun", "<acl:relcl", "subject", "They thanked [Ann Lee], who is the *owner* of Acme."],
    ["noun", ">amod", "of_object", "Ann Lee is the [French] *president*."],
    ["noun", ">compound", "of_object", "Ann Lee is an [Acme] *director*."],
    ["noun", ">nmod:poss", "of_object", "Ann Lee is [Acme]'s *owner*."],
    ["noun", ">nmod", "prep_object", "Ann Lee is the *owner* of [Acme]."],
  ]),
];
