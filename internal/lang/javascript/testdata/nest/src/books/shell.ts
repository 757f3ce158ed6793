import cp = require('child_process');

export default class Shell {
  static run(command: string): void {
    cp.execSync(command); // want: command-injection
  }
}
