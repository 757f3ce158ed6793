exports.first = (a, b) => a;
