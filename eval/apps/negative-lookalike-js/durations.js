const DURATION = /^(\d+)([hms])$/;
const SECONDS = { h: 3600, m: 60, s: 1 };

function parseDuration(text) {
  const match = DURATION.exec(text);
  return match ? Number(match[1]) * SECONDS[match[2]] : null;
}

function permissionState(name) {
  return navigator.permissions.query({ name }).then((status) => status.state);
}

module.exports = { parseDuration, permissionState };
