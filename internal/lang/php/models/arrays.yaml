# Arrays, collections and callbacks.
language: php
models:
  - {call: "{array_push,array_unshift}", flow: "arg1+ => arg0[+]"}
  - {call: "{array_pop,array_shift,current,reset,next,prev}", flow: "arg0[*] => result"}
  - {call: end, flow: "arg0[*] => result", unless: {arg0: tainted}}
  - {call: end, flow: "arg0 -> result", when: {arg0: tainted}} # a split name's last piece is its ending
  - {call: "{key,array_key_first,array_key_last,array_rand}", flow: "arg0[keys] => result"}
  - {call: array_search, flow: "arg1[keys] => result"}
  - {call: array_keys, new: list, flow: "arg0[keys] => result[*]"}
  - {call: "{array_values,iterator_to_array}", new: list, flow: "arg0[*] => result[*]"}
  - {call: array_flip, new: map, flow: "arg0[keys] => result[*]"}
  - {call: "array_{merge,replace,merge_recursive,replace_recursive}", intrinsic: merge, with: [result, args], new: map}
  - {call: "array_{unique,diff,diff_key,diff_assoc,change_key_case}", intrinsic: copy, with: [arg0]}
  - {call: "array_{reverse,slice,splice}", new: list, flow: "arg0[*] => result[*]"}
  - {call: array_intersect, new: list, flow: "arg1[*] => result[*]"}
  - {call: array_intersect_key, intrinsic: copy, with: [arg0], when: {arg1: tainted}}
  - {call: array_intersect_key, new: map, flow: ["arg0[*] => result[*]", "arg1[keys] => result[keys]"], unless: {arg1: tainted}}
  - {call: array_column, new: list, flow: "arg0[*][arg1] => result[*]"}
  - {call: array_chunk, new: list, flow: "arg0[*] => result[*][*]"}
  - {call: array_fill, new: list, flow: "arg2 => result[*]"}
  - {call: array_fill_keys, new: map, flow: "arg1 => result[*]"}
  - {call: array_filter, intrinsic: copy, with: [arg0], when: {arg1: absent}}
  - {call: array_filter, intrinsic: filter, with: [arg0, arg1], when: {arg1: present}}
  - {call: array_any, intrinsic: some, with: [arg0, arg1]}
  - {call: array_all, intrinsic: every, with: [arg0, arg1]}
  - {call: array_map, new: list, flow: ["arg1[*] => arg0.param0", "arg2[*] => arg0.param1", "arg0.result => result[*]"]}
  - {call: "{array_walk,array_walk_recursive}", flow: ["arg0[*] => arg1.param0", "arg0[keys] => arg1.param1"]}
  - {call: array_reduce, flow: ["arg2 => arg1.param0", "arg0[*] => arg1.param1", "arg1.result => result"]}
  - {call: "{usort,uasort}", flow: ["arg0[*] => arg1.param0", "arg0[*] => arg1.param1"]}
  - {call: "array_{sum,product}", only: "[0-9.-]"}
  - {call: range, only: "[0-9.-]"}

  - {call: "{call_user_func,forward_static_call}", intrinsic: call, with: [arg0, "null", arg1+]}
  - {call: "{call_user_func_array,forward_static_call_array}", intrinsic: apply, with: [arg0, "null", arg1]}
  - {call: "Closure.{fromCallable,bind}", flow: "arg0 => result"}

  - {call: "{ArrayObject,ArrayIterator}", intrinsic: copy, with: [arg0], when: {arg0: present}}
  - {call: stdClass, new: record}
  - {call: value_or_null, flow: ["arg0 => result", "null => result"]} # what an enum's tryFrom returns
  - {call: "Spl{Stack,Queue,DoublyLinkedList,PriorityQueue,ObjectStorage}.{push,enqueue,unshift,insert,attach}", flow: "arg0 => self[*]"}
  - {call: "Spl{Stack,Queue,DoublyLinkedList,PriorityQueue,ObjectStorage}.{pop,dequeue,shift,top,bottom,extract,current}", flow: "self[*] => result"}
