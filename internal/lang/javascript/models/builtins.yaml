# The language's own objects. A method of a prototype has its constructor's name: Array.slice.
language: javascript
models:
  - {call: typeof.string, guard: {value: arg0, only: "(?s)."}}
  - {call: "typeof.{number,boolean,bigint,undefined,symbol}", guard: {value: arg0, only: "[0-9]"}}
  - {call: typeof.object, guard: {value: arg0, only: "(?s).", outcome: falsy}}
  - {call: typeof.function, clean: true}

  # Code
  - {call: eval, sink: code}
  - {call: Function, sink: code, at: args}
  - {call: [setTimeout, setInterval], sink: code, shallow: true, parameters: none}
  - {call: [setTimeout, setInterval], flow: ["arg2 => arg0.param0"]}
  - {call: [setImmediate, process.nextTick, queueMicrotask, requestAnimationFrame], flow: "arg1 => arg0.param0"}
  - {call: Function.call, intrinsic: call, with: [self, arg0, arg1+]}
  - {call: Function.bind, intrinsic: bind, with: [self, arg0, arg1+]}
  - {call: Function.apply, intrinsic: apply, with: [self, arg0, arg1]}
  - {call: Reflect.apply, intrinsic: apply, with: [arg0, arg1, arg2]}
  - {call: Reflect.construct, intrinsic: apply, with: [arg0, "null", arg1]}

  # Numbers and other values that hold no text
  - {call: [Number, BigInt, parseInt, parseFloat, "Number.{parseInt,parseFloat}", "Math.{abs,ceil,floor,round,trunc,min,max,pow,sqrt,sign}"], only: "[0-9]"}
  - {call: [Boolean, "String.{localeCompare,toFixed,toPrecision,getTime,getFullYear,getMonth,getDate}"], only: "[0-9]"}
  - {call: "String.{charCodeAt,codePointAt}", same: true, only: "[0-9]"}
  - {call: [Date, "Date.{parse,UTC}", "String.{toISOString,toDateString,toLocaleDateString}"], safe: [all]}
  - {call: ["Number.{isInteger,isSafeInteger,isFinite}", isFinite], guard: {value: arg0, only: "[0-9]"}}
  - {call: isNaN, guard: {value: arg0, only: "[0-9]", outcome: falsy}}
  - {type: [Number, Boolean], numeric: true}
  - {call: Array.isArray, clean: true}
  - {value: "Math.*", clean: true}

  # Text
  - {call: String, intrinsic: concat, with: arg0}
  - {call: "String.{toString,valueOf}", intrinsic: concat, with: self}
  - {call: "String.{toLowerCase,toLocaleLowerCase}", intrinsic: lower, with: self}
  - {call: "String.{toUpperCase,toLocaleUpperCase}", intrinsic: upper, with: self}
  - {call: "String.{trim,trimStart,trimEnd}", intrinsic: trim, with: self}
  - {call: String.concat, intrinsic: concat, with: [self, args]}
  - {call: "String.{slice,substring}", intrinsic: slice, with: [self, arg0, arg1]}
  - {call: "String.{substr,repeat,padStart,padEnd,match,matchAll}", flow: "self -> result", only: "(?s)."}
  - {call: String.normalize, resets: true}
  - {call: String.charAt, intrinsic: char-at, with: [self, arg0]}
  - {call: String.split, intrinsic: split, with: [self, arg0]}
  - {call: String.replace, intrinsic: replace-first, with: [self, arg0, arg1], unless: &leadingDots {arg0: '/^\^\((\?:)?\\\.\\\..*\)\+$/'}}
  - {call: String.replace, flow: "self -> result", safe: [path], when: *leadingDots} # all that path.normalize leaves of ".."
  - {call: String.replaceAll, intrinsic: replace, with: [self, arg0, arg1]}
  - {call: String.includes, guard: {value: self, contains: arg0}}
  - {call: "String.{indexOf,lastIndexOf}", guard: {value: self, contains: arg0, outcome: found}}
  - {call: String.startsWith, guard: {value: self, prefix: arg0}}
  - {call: String.endsWith, guard: {value: self, suffix: arg0}}
  - {call: String.match, guard: {value: self, search: arg0}}
  - {call: String.search, guard: {value: self, search: arg0, outcome: found}}
  - {call: encodeURIComponent, only: "[\\w.!~*'()%-]"}
  - {call: escape, only: "[\\w@*+./%-]"}
  - {call: encodeURI, lacks: "<>\"` \\{}|^\n"}
  - {call: btoa, only: "[\\w+/=]"}
  - {call: [decodeURIComponent, decodeURI, unescape], resets: true, only: "(?s)."}
  - {call: [atob, JSON.parse, json5.parse, String.fromCharCode], resets: true}
  - {call: JSON.stringify, flow: "arg0 -> result", only: ".", safe: [code.bare]}

  # Regular expressions
  - {call: RegExp, sink: regex, parameters: none}
  - {call: RegExp, flow: "arg0 => result", only: "(?s)."}
  - {call: "String.{match,matchAll}", sink: regex, shallow: true, parameters: none, unless: {arg0: "@RegExp"}}
  - {call: String.search, sink: regex, shallow: true, parameters: none, when: {self: /./}, unless: {arg0: "@RegExp"}} # other things search too
  - {call: [RegExp.escape, escape-string-regexp, escape-regexp, "lodash.escapeRegExp", lodash.escaperegexp], safe: [regex]}
  - {call: "RegExp.{test,exec}", guard: {value: arg0, search: self}}
  - {call: RegExp.exec, flow: "arg0 -> result", only: "(?s)."}
  - {call: "RegExp.{test,exec}", sink: slow-match, when: {self: catastrophic}}
  - {call: "String.{match,matchAll,search,replace,replaceAll,split}", sink: slow-match, at: self, when: {arg0: catastrophic}}

  # Objects
  - {call: Object, new: record}
  - {call: Object.create, new: record, flow: "arg0 => result[<bases>]"}
  - {call: Object.setPrototypeOf, flow: ["arg1 => arg0[<bases>]", "arg0 => result"]}
  - {call: Object.assign, intrinsic: merge, with: [arg0, arg1+]}
  - {call: ["Object.{freeze,seal,preventExtensions}", Proxy], flow: "arg0 => result"}
  - {call: [Object.keys, Object.getOwnPropertyNames, Reflect.ownKeys], new: list, flow: "arg0[keys] => result[*]"}
  - {call: Object.values, new: list, flow: "arg0[*] => result[*]"}
  - {call: Object.entries, new: list, flow: ["arg0[keys] => result[*][0]", "arg0[*] => result[*][1]"]}
  - {call: Object.defineProperty, flow: ["arg2[value] => arg0[arg1]", "arg2[get].result => arg0[arg1]", "arg0 => result"], when: {"arg2[value]": present}}
  - {call: Object.defineProperty, flow: "arg2[get].result => arg0[arg1]", when: {"arg2[get]": function}}
  - {call: [Object.hasOwn, Object.hasOwnProperty.call, Reflect.has], guard: {value: arg1, in: arg0}}
  - {call: [Object.hasOwn, Object.hasOwnProperty.call], guard: {value: arg1, safe: [prototype]}, unless: {"arg0[keys]": tainted}}
  - {call: Reflect.get, flow: "arg0[arg1] => result"}
  - {call: Reflect.set, flow: "arg2 => arg0[arg1]"}
  - {call: Reflect.deleteProperty, intrinsic: remove, with: [arg0, arg1]}
  - {call: structuredClone, intrinsic: copy, with: arg0}
  - {call: [Error, TypeError, RangeError, SyntaxError], new: record, flow: "arg0 => result[message]"}
  - {store: "*[*]", sink: prototype, at: key}

  # Arrays
  - {call: [Array, Array.of], new: list}
  - {call: [Array, Array.of], flow: "args => result[+]", when: {arg1: present}}
  - {call: Array.from, new: list, flow: "arg0[*] => result[*]", when: {arg1: absent}}
  - {call: Array.from, new: list, flow: ["arg0[*] => arg1.param0", "arg1.result => result[*]"], when: {arg1: present}}
  - {call: Array.push, flow: "args => self[+]"}
  - {call: Array.push.apply, flow: "arg1[*] => arg0[*]"}
  - {call: Array.unshift, intrinsic: insert, with: [self, "0", arg0]}
  - {call: Array.pop, intrinsic: remove, with: self}
  - {call: Array.shift, intrinsic: remove, with: [self, "0"]}
  - {call: Array.splice, new: list, flow: ["self[*] => result[*]", "self[*] => self[*]", "arg2+ => self[*]"]}
  - {call: Array.fill, flow: ["arg0 => self[*]", "self => result"]}
  - {call: Array.slice, intrinsic: slice, with: [self, arg0, arg1]}
  - {call: Array.slice.call, intrinsic: slice, with: [arg0, arg1, arg2]}
  - {call: Array.join, intrinsic: join, with: [arg0, self]}
  - {call: Array.concat, new: list, flow: ["self[*] => result[*]", "args[*] => result[*]", "args => result[*]"]}
  - {call: Array.at, flow: "self[*] => result"}
  - {call: "Array.{sort,reverse}", flow: ["self[*] => self[*]", "self => result"]}
  - {call: "Array.{toSorted,toReversed,values}", new: list, flow: "self[*] => result[*]"}
  - {call: Array.flat, new: list, flow: ["self[*] => result[*]", "self[*][*] => result[*]"]}
  - {call: Array.entries, new: list, flow: "self[*] => result[*][1]"}
  - {call: "Array.{forEach,findIndex,findLastIndex}", flow: "self[*] => arg0.param0"}
  - {call: Array.some, intrinsic: some, with: [self, arg0]}
  - {call: Array.every, intrinsic: every, with: [self, arg0]}
  - {call: Array.forEach.call, flow: "arg0[*] => arg1.param0"}
  - {call: Array.map, new: list, flow: ["self[*] => arg0.param0", "arg0.result => result[*]"]}
  - {call: Array.flatMap, new: list, flow: ["self[*] => arg0.param0", "arg0.result -> result[*]"]}
  - {call: Array.filter, intrinsic: filter, with: [self, arg0]}
  - {call: "Array.{find,findLast}", flow: ["self[*] => arg0.param0", "self[*] => result", "null => result"]}
  - {call: "Array.{reduce,reduceRight}", flow: ["arg1 => arg0.param0", "self[*] => arg0.param1", "arg0.result => result"]}
  - {call: Array.includes, guard: {value: arg0, in: self}}
  - {call: "Array.{indexOf,lastIndexOf}", guard: {value: arg0, in: self, outcome: found}}
  # A generator's value is the list of all that it yields.
  - {call: Array.next, new: record, flow: ["arg0 => self[*]", "self[*] => result[value]"]}

  # Maps and sets
  - {call: [Map, WeakMap], new: map}
  - {call: Map, flow: ["arg0[*][0] => result[keys]", "arg0[*][1] => result[*]"], when: {arg0: present}}
  - {call: Map.set, flow: ["arg1 => self[arg0]", "self => result"]}
  - {call: Map.get, flow: "self[arg0] => result"}
  - {call: "{Map,Set}.has", guard: {value: arg0, in: self}}
  - {call: "{Map,Set}.delete", intrinsic: remove, with: [self, arg0]}
  - {call: "{Map,Set}.clear", intrinsic: clear, with: self}
  - {call: Map.keys, new: list, flow: "self[keys] => result[*]"}
  - {call: [Map.values, "Set.{keys,values}"], new: list, flow: "self[*] => result[*]"}
  - {call: Map.entries, new: list, flow: ["self[keys] => result[*][0]", "self[*] => result[*][1]"]}
  - {call: "{Map,Set}.forEach", flow: "self[*] => arg0.param0"}
  - {call: Map.forEach, flow: "self[keys] => arg0.param1", when: {self: "@Map"}}
  - {call: [Set, WeakSet], new: bag}
  - {call: Set, flow: "arg0[*] => result[*]", when: {arg0: present}}
  - {call: Set.add, flow: ["arg0 => self[+]", "self => result"]}
  # A symbol is a key like any other, told apart by its description.
  - {call: [Symbol, Symbol.for], intrinsic: concat, with: ["'@@'", arg0]}
  - {call: Symbol.iterator, flow: "arg0 => result", unless: {arg0: "@Map"}}
  - {call: Symbol.iterator, new: list, flow: ["arg0[keys] => result[*][0]", "arg0[*] => result[*][1]"], when: {arg0: "@Map"}}
  - {call: Symbol.asyncIterator, flow: "arg0 => result"}

  # Promises
  - {call: Promise, new: record, returns: Promise, flow: ["result[value].setter => arg0.param0", "result[reason].setter => arg0.param1"]}
  - {call: Promise.resolve, flow: "arg0 => result"}
  - {call: Promise.reject, new: record, returns: Promise, flow: "arg0 => result[reason]"}
  - {call: "Promise.{all,allSettled}", flow: "arg0 => result"}
  - {call: "Promise.{race,any}", flow: "arg0[*] => result"}
  - {call: Promise.then, flow: ["arg1 => arg2.param0", "arg2.result => result"]}
  - {call: Promise.then, source: error, at: arg3.param0, when: {arg3: function}}
  - {call: Promise.catch, source: error, at: arg2.param0}
  - {call: Promise.catch, flow: ["arg0[reason] => arg2.param0"], when: {arg0: "@Promise"}}
  - {call: Promise.catch, flow: ["arg1 => result", "arg2.result => result"]}
  - {call: Promise.finally, flow: ["null => arg2.param0", "arg0 => result"]}
  - {call: a callback's error, source: error}
  - {call: [util.promisify, pify, bluebird.promisify, bluebird.promisifyAll], flow: "arg0 => result"}
  # An error's message is mostly the application's own wording; its stack and the whole object are not.
  - {value: "*.{message,code,status,statusCode,errors,issues,details}", safe: [response], unless: {self: tainted}}
