import type { LeadReadOptions, ValueQuestion } from './lead-schemas';

export interface Asked extends Pick<ValueQuestion, 'column' | 'value' | 'row' | 'isRequired'> {
  /** Any other answer counts as none. */
  choices: readonly string[];
}

export interface Questions {
  /** Counts the row under its value's one question, and gives the answer so far. */
  ask(asked: Asked): string | null;
  all(): ValueQuestion[];
}

export function createQuestions(answers: LeadReadOptions['answers']): Questions {
  const questions = new Map<string, ValueQuestion>();
  return {
    ask({ choices, ...asked }) {
      const key = `${asked.column} ${asked.value.toLowerCase()}`;
      const given = answers?.[asked.column]?.[asked.value];
      const question = questions.get(key) ?? {
        ...asked,
        rows: 0,
        answer: choices.find((choice) => choice === given) ?? null,
      };
      question.rows += 1;
      questions.set(key, question);
      return question.answer;
    },
    all: () => [...questions.values()],
  };
}
