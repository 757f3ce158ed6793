exports.pingCommand = (count) => `ping -c ${count} localhost`;
