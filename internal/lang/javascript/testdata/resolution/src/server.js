import express from 'express';
import { first } from '@shop/text';
import pickFirst from '#tools/pick';
import { pick as pickSecond } from './tools';
import * as validator from './validator.js';

express().get('/', (req, res) => {
  eval(first('1', req.query.code));
  eval(first(req.query.code, '1')); // want: code-injection
  eval(pickFirst('1', req.query.code));
  eval(pickSecond(req.query.code, '1'));
  eval(pickSecond('1', req.query.code)); // want: code-injection
  res.send(`<p>${validator.escape(req.query.name)}</p>`); // want: xss
});
