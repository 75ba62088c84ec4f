export const FAQ_LIMITS = { question: 250, answer: 1500, perProperty: 100 };
