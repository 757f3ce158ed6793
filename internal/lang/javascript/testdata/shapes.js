const { exec } = require('child_process')

exports.convert = async (event) => {
  const { file, next } = JSON.parse(event.body)
  try {
    exec(`convert ${file}`) // want: command-injection
  } catch (failure) {
    return { statusCode: 500, body: failure.stack } // want: error-exposure
  }
  return { statusCode: 302, headers: { Location: next } } // want: open-redirect
}

exports.resolvers = {
  Query: { uptime: (_, { flags }) => exec(`uptime ${flags}`) }, // want: command-injection
  Host: { ping: (_, { count }) => exec(`ping -c ${count} localhost`) }, // want: command-injection
}

exports.settings = {
  mail: { tls: { rejectUnauthorized: false } }, // want: tls-verification-off
  database: { ssl: { rejectUnauthorized: process.env.STRICT === '1' } },
}

exports.isSampled = (token) => Math.random() < token.rate
