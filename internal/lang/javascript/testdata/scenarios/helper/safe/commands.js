exports.pingCommand = (count) => `ping -c ${Number(count)} localhost`;
