export const pick = (a, b) => b;
