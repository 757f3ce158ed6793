module.exports = (sequelize, types) =>
  sequelize.define('Member', { password: types.STRING }, { hooks: { beforeCreate: require('hash-on-save') } })
