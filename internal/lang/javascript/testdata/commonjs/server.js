const express = require('express');

const app = express();
require('./db').connect();
require('./routes')(app);
