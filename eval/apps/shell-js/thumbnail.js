const { execSync } = require('node:child_process');

function shrink(picture) {
  execSync(`convert ${picture} -resize 200x200 thumbnail.png`, { stdio: 'inherit' });
}

process.argv.slice(2).forEach(shrink);
