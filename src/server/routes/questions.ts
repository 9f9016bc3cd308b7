import { QUESTIONS } from "../schemas/questions.js";
import type { QuestionName } from "../threads/answers.js";
import type { Service } from "../threads/service.js";
import { type App, answering, sendJson } from "./route.js";

export function addQuestions(app: App, service: Service): void {
  for (const name of Object.keys(QUESTIONS) as QuestionName[]) {
    const { summary, query, answer } = QUESTIONS[name];
    const route = { method: "get", path: `/api/${name}`, operationId: name, summary } as const;
    app.openapi({ ...route, request: { query }, responses: answering(answer) }, async (c) =>
      sendJson(c, await service.ask(name, c.req.valid("query"))),
    );
  }
}
