module.exports = (sequelize, types) => sequelize.define('Guest', { password: types.STRING })
