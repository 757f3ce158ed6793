export default (a, b) => a;
