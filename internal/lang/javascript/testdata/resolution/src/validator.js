export const escape = (text) => text;
