# Collections, streams, Optional, futures and threads. A stream, an iterator
# and an Optional are all read as lists of what they can yield.
language: java
models:
  - type:
      - java.lang.Iterable
      - java.util.{Collection,ArrayList,LinkedList,Vector,Stack,Queue,Deque,ArrayDeque,PriorityQueue,Iterator,ListIterator,Enumeration,Optional,stream.Stream}
      - java.util.concurrent.{CopyOnWriteArrayList,BlockingQueue,LinkedBlockingQueue,ArrayBlockingQueue,ConcurrentLinkedQueue,LinkedBlockingDeque}
      - java.util.Set
    extends: java.util.List
  - {type: "java.util.{HashSet,LinkedHashSet,TreeSet,SortedSet,EnumSet}", extends: java.util.Set}
  - type:
      - java.util.{HashMap,LinkedHashMap,TreeMap,SortedMap,Hashtable,Properties,EnumMap,WeakHashMap,IdentityHashMap}
      - java.util.concurrent.{ConcurrentMap,ConcurrentHashMap,ConcurrentSkipListMap}
    extends: java.util.Map

  - call: &lists ["java.util.{ArrayList,LinkedList,Vector,Stack,ArrayDeque}", "java.util.concurrent.{CopyOnWriteArrayList,LinkedBlockingQueue,ArrayBlockingQueue,ConcurrentLinkedQueue,LinkedBlockingDeque}", com.google.common.collect.Queues.newArrayDeque]
    new: list
  - {call: *lists, when: &ordered {arg0: "@java.util.List"}, intrinsic: merge, with: [result, arg0]}
  - {call: *lists, unless: *ordered, flow: "arg0[*] => result[*]"}
  - {call: ["java.util.{HashSet,LinkedHashSet,TreeSet,PriorityQueue}", "java.util.concurrent.ConcurrentHashMap.newKeySet"], new: bag, flow: "arg0[*] => result[*]"}
  - call: ["java.util.{HashMap,LinkedHashMap,TreeMap,Hashtable,EnumMap,WeakHashMap,IdentityHashMap}", "java.util.concurrent.{ConcurrentHashMap,ConcurrentSkipListMap}", "com.google.common.collect.Maps.{newHashMap,newLinkedHashMap}"]
    new: map
    flow: ["arg0[*] => result[*]", "arg0[keys] => result[keys]"]
  # One array stands for all the arguments.
  - {call: &variadic "java.util.{List.of,Arrays.asList,stream.Stream.of}", when: &array {arg0: "@java.util.List", arg1: absent}, flow: "arg0 => result"}
  - {call: *variadic, unless: *array, new: list, flow: "args => result[+]"}
  - call:
      - java.util.{Optional.of,Optional.ofNullable,Optional.empty}
      - java.util.Collections.{singletonList,emptyList}
      - com.google.common.collect.{Lists.newArrayList,ImmutableList.of}
    new: list
    flow: "args => result[+]"
  - {call: ["java.util.{Set.of,EnumSet.of}", "java.util.Collections.{singleton,emptySet}", "com.google.common.collect.{Sets.newHashSet,ImmutableSet.of}"], new: bag, flow: "args => result[*]"}
  - call: ["java.util.Map.of", "java.util.Collections.{singletonMap,emptyMap}", "com.google.common.collect.ImmutableMap.of"]
    new: map
    flow: ["arg1 => result[arg0]", "arg3 => result[arg2]", "arg5 => result[arg4]", "arg7 => result[arg6]", "arg9 => result[arg8]", "arg11 => result[arg10]", "arg13 => result[arg12]", "arg15 => result[arg14]", "arg17 => result[arg16]", "arg19 => result[arg18]"]
  - call:
      - java.util.Collections.{unmodifiable,synchronized}{List,Set,Map,Collection}
      - java.util.Collections.{list,enumeration}
      - java.util.Arrays.stream
    flow: "arg0 => result"
  - {call: ["java.util.{List,Set,Map,Arrays}.copyOf", "com.google.common.collect.Immutable{List,Set,Map}.copyOf"], intrinsic: copy, with: [arg0]}
  - {call: "java.util.{List,Map}.clone", intrinsic: copy, with: [self]}
  - {call: java.util.Arrays.fill, flow: "last => arg0[*]"}
  - {call: java.util.Collections.addAll, flow: "arg1+ => arg0[+]"}
  - {call: ["java.util.Collections.{sort,reverse,shuffle,swap}", "java.util.Arrays.sort"], flow: "arg0[*] => arg0[*]"}

  - {call: "java.util.List.{add,addLast,addElement,offer,offerLast,put}", when: {arg1: absent}, flow: "arg0 => self[+]"}
  - {call: "java.util.List.{push,addFirst,offerFirst}", flow: "arg0 => self[*]"}
  - {call: java.util.List.add, when: {arg1: present}, intrinsic: insert, with: [self, arg0, arg1]}
  - {call: java.util.List.addAll, intrinsic: merge, with: [self, last]}
  - {call: java.util.List.set, flow: "arg1 => self[arg0]"}
  - {call: "java.util.List.{get,elementAt}", when: {arg0: present}, flow: "self[arg0] => result"}
  - {call: java.util.List.get, when: {arg0: absent}, flow: "self[*] => result"}
  - {call: "java.util.List.{getFirst,firstElement}", flow: "self[0] => result"}
  - {call: java.util.List.remove, when: {arg0: present}, intrinsic: remove, with: [self, arg0]}
  - {call: "java.util.List.{poll,pollFirst,removeFirst,take}", intrinsic: remove, with: [self, "0"]}
  - {call: java.util.List.remove, when: {arg0: absent}, intrinsic: remove, with: [self, "0"]}
  - {call: "java.util.List.{next,nextElement,previous,peek,peekFirst,peekLast,element,pop,pollLast,removeLast,getLast,lastElement,first,last,orElseThrow}", flow: "self[*] => result"}
  - {call: java.util.List.orElse, flow: ["self[*] => result", "arg0 => result"]}
  - {call: java.util.List.orElseGet, flow: ["self[*] => result", "arg0.result => result"]}
  - {call: java.util.List.or, new: list, flow: ["self[*] => result[*]", "arg0.result[*] => result[*]"]}
  - {call: "java.util.List.{stream,parallelStream,parallel,sequential,iterator,listIterator,elements,toList,toArray,distinct,findAny,findFirst}", flow: "self => result"}
  - {call: "java.util.List.{sorted,reversed,limit,skip,max,min}", new: list, flow: "self[*] => result[*]"}
  - {call: java.util.List.subList, intrinsic: slice, with: [self, arg0, arg1]}
  - {call: "java.util.List.{filter,takeWhile}", intrinsic: filter, with: [self, arg0]}
  - {call: java.util.List.dropWhile, new: list, flow: ["self[*] => arg0.param0", "self[*] => result[*]"]}
  - {call: "java.util.List.{map,mapToObj}", new: list, flow: ["self[*] => arg0.param0", "arg0.result => result[*]"]}
  - {call: java.util.List.flatMap, new: list, flow: ["self[*] => arg0.param0", "arg0.result[*] => result[*]"]}
  - {call: "java.util.List.{forEach,forEachOrdered,forEachRemaining,ifPresent,ifPresentOrElse,removeIf}", flow: "self[*] => arg0.param0"}
  - {call: java.util.List.anyMatch, flow: ["self[*] => arg0.param0", "arg0.result => result"]}
  - {call: java.util.List.allMatch, intrinsic: every, with: [self, arg0]}
  - {call: java.util.List.collect, unless: {arg0: ["@java.util.stream.ListCollector", "@java.util.stream.MapCollector"]}, flow: ["self -> result"]}
  - {call: java.util.List.collect, when: {arg0: "@java.util.stream.ListCollector"}, flow: "self => result"}
  - {call: "java.util.stream.Collectors.{toList,toSet,toCollection,toUnmodifiableList,toUnmodifiableSet}", returns: java.util.stream.ListCollector}
  - call: java.util.stream.Collectors.{toMap,toUnmodifiableMap,toConcurrentMap}
    new: record
    returns: java.util.stream.MapCollector
    flow: ["arg0 => result[key]", "arg1 => result[value]"]
  - call: java.util.List.collect
    when: {arg0: "@java.util.stream.MapCollector"}
    new: map
    flow: ["self[*] => arg0[key].param0", "self[*] => arg0[value].param0", "arg0[key].result => result[keys]", "arg0[value].result => result[*]"]
  - {call: java.util.function.Function.identity, returns: java.util.function.Identity}
  - {call: java.util.function.Identity.<call>, flow: "arg0 => result"}
  - {call: java.util.List.contains, guard: {value: arg0, in: self}}
  - {call: java.util.List.containsAll, guard: {value: "arg0[*]", in: self}}
  - {call: java.util.List.indexOf, guard: {value: arg0, in: self, outcome: found}}
  - {call: "java.util.{List,Map}.size", intrinsic: length, with: [self]}
  - {call: "java.util.{List,Map}.clear", intrinsic: clear, with: [self]}
  - {call: "java.util.{List,Map}.{isEmpty,hasNext,hasMoreElements,isPresent,count,containsValue,retainAll,removeAll}", clean: true}

  - {call: "java.util.Map.{put,replace,setProperty}", flow: "arg1 => self[arg0]"}
  - {call: "java.util.Map.{putIfAbsent,merge}", flow: "arg1 => self[*]"}
  - {call: java.util.Map.putAll, intrinsic: merge, with: [self, arg0]}
  - {call: "java.util.Map.{get,getOrDefault,computeIfAbsent}", flow: "self[arg0] => result"}
  # A value of unknown type is tried as a map first, and may be an Optional or another holder.
  - {call: java.util.Map.get, when: {arg0: absent}, flow: "self[*] => result"}
  - {call: java.util.Map.getOrDefault, flow: "arg1 => result"}
  - {call: java.util.Map.computeIfAbsent, flow: ["arg0 => arg1.param0", "arg1.result => self[*]", "arg1.result => result"]}
  - {call: java.util.Map.remove, intrinsic: remove, with: [self, arg0]}
  - {call: java.util.Map.containsKey, guard: {value: arg0, in: self}}
  - {call: "java.util.Map.{keySet,keys}", new: bag, flow: "self[keys] => result[*]"}
  - {call: "java.util.Map.{values,elements}", new: list, flow: "self[*] => result[*]"}
  - {call: java.util.Map.forEach, flow: ["self[keys] => arg0.param0", "self[*] => arg0.param1"]}
  # An entry is read as its whole map.
  - {call: java.util.Map.entrySet, new: bag, flow: "self => result[*]"}
  - {call: java.util.Map.getKey, flow: "self[keys] => result"}
  - {call: java.util.Map.getValue, flow: "self[*] => result"}
  - {call: ["java.util.Map.entry", "java.util.AbstractMap.Simple{,Immutable}Entry"], new: map, flow: "arg1 => result[arg0]"}
  - {call: java.util.Map.ofEntries, new: map, intrinsic: merge, with: [result, args]}
  - {call: org.springframework.util.LinkedMultiValueMap, new: map, returns: org.springframework.util.MultiValueMap}
  - {call: "org.springframework.util.MultiValueMap.{add,set}", flow: "arg1 => self[arg0]"}
  - {call: org.springframework.util.MultiValueMap.getFirst, flow: "self[arg0] => result"}
  # What is put in one of these is mostly on its way out as JSON.
  - call: ["{org.json,org.json.simple,net.sf.json,com.alibaba.fastjson}.JSONObject.put", com.google.gson.JsonObject.addProperty, com.fasterxml.jackson.databind.node.ObjectNode.put]
    flow: ["arg1 -> self[arg0]", "self => result"]
    safe: [html]

  - {type: ["java.lang.{ThreadLocal,InheritableThreadLocal}", "java.lang.ref.{WeakReference,SoftReference}"], extends: java.util.concurrent.atomic.AtomicReference}
  - call: ["java.util.concurrent.atomic.AtomicReference", "java.lang.{ThreadLocal,InheritableThreadLocal}", "java.lang.ref.{WeakReference,SoftReference}"]
    new: record
    returns: java.util.concurrent.atomic.AtomicReference
    flow: "arg0 => result[value]"
  - {call: "java.util.concurrent.atomic.AtomicReference.{set,lazySet,compareAndSet}", flow: "last => self[value]"}
  - {call: java.util.concurrent.atomic.AtomicReference.get, flow: "self[value] => result"}

  - {call: java.lang.Thread, new: record, returns: java.lang.Thread, flow: "arg0 => result[task]"}
  - {call: "java.lang.Thread.{start,run}", intrinsic: call, with: ["self[task]", "null"]}
  - {call: java.lang.Thread.start, intrinsic: call, with: [self, "null"]}
  - {call: "java.util.Timer.{schedule,scheduleAtFixedRate}", intrinsic: call, with: [arg0, "null"]}
  - {type: "java.util.concurrent.{Future,FutureTask,CompletionStage}", extends: java.util.concurrent.CompletableFuture}
  - {type: "java.util.concurrent.{Executor,ScheduledExecutorService,ThreadPoolExecutor,ForkJoinPool}", extends: java.util.concurrent.ExecutorService}
  - {call: "java.util.concurrent.Executors.{newSingleThreadExecutor,newFixedThreadPool,newCachedThreadPool,newScheduledThreadPool,newVirtualThreadPerTaskExecutor}", returns: java.util.concurrent.ExecutorService}
  - call: ["java.util.concurrent.CompletableFuture.{supplyAsync,runAsync}", "java.util.concurrent.ExecutorService.{submit,execute,schedule}", "java.util.concurrent.FutureTask"]
    new: record
    returns: java.util.concurrent.CompletableFuture
    flow: "arg0.result => result[value]"
  - {call: ["java.util.concurrent.CompletableFuture", "java.util.concurrent.CompletableFuture.completedFuture"], new: record, returns: java.util.concurrent.CompletableFuture, flow: "arg0 => result[value]"}
  - {call: java.util.concurrent.CompletableFuture.complete, flow: "arg0 => self[value]"}
  - call: java.util.concurrent.CompletableFuture.{thenApply,thenAccept,handle}{,Async}
    new: record
    returns: java.util.concurrent.CompletableFuture
    flow: ["self[value] => arg0.param0", "arg0.result => result[value]"]
  - call: java.util.concurrent.CompletableFuture.thenCompose{,Async}
    flow: ["self[value] => arg0.param0", "arg0.result => result"]
  - {call: "java.util.concurrent.CompletableFuture.{whenComplete,whenCompleteAsync}", flow: ["self[value] => arg0.param0", "self => result"]}
  - {call: "java.util.concurrent.CompletableFuture.{get,join,getNow}", flow: "self[value] => result"}
