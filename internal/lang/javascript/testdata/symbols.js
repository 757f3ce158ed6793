const { exec } = require('child_process')

const describe = Symbol('describe')
const launch = Symbol('launch')
const probe = Symbol.for('probe')

class Job {
  [describe](name) {
    return name
  }

  [launch](name) {
    exec('run ' + name)
  }

  [probe](host) {
    exec('ping ' + host) // want: command-injection
  }
}

require('express')().get('/', (req, res) => {
  const job = new Job()
  job[describe](req.query.name)
  job[launch]('nightly')
  job[probe](req.query.host)
})
