const { readFileSync } = require('node:fs');
const vm = require('node:vm');

exports.loadPlugin = function loadPlugin(file) {
  const sandbox = { hooks: {} };
  vm.runInNewContext(readFileSync(file, 'utf8'), sandbox);
  return sandbox.hooks;
};
