rules:
  - id: out-of-bounds-write
    cwe: [787, 120]
    severity: critical
    title: Write outside a buffer
    why: The bytes land on other data, such as a return address or the allocator's records, and can take over the program.
    fix: Compare the length or index with the buffer's size first, and leave room for the terminator.
  - id: out-of-bounds-read
    cwe: [125]
    severity: high
    title: Read outside a buffer
    why: The program gives away whatever lies beside the buffer, or crashes.
    fix: Compare the length or index with the buffer's size first, and terminate every string.
  - id: use-after-free
    cwe: [416]
    severity: high
    title: Use after free
    why: The memory may already hold another object, which its new owner or an attacker controls.
    fix: Free the block after its last use, and set the pointers to it to null.
  - id: double-free
    cwe: [415]
    severity: high
    title: Double free
    why: The allocator's records are corrupted, and two later blocks may share their memory.
    fix: Give each block one owner, and set the pointer to null once it is freed.
  - id: invalid-free
    cwe: [763]
    severity: high
    title: Free of a pointer that the allocator did not return
    why: The allocator reads its records from whatever lies before the pointer.
    fix: Keep the pointer that the allocator returned, and free only that.
  - id: dangling-return
    cwe: [562]
    severity: high
    title: Address of a local variable returned
    why: The next call reuses that memory while the caller still points to it.
    fix: Write into a buffer that the caller supplies, or allocate one.
  - id: null-dereference
    cwe: [476]
    severity: medium
    title: Null dereference
    why: The program crashes, so whoever can bring it down this path can stop it.
    fix: Leave the function, or supply a value, when the pointer is null.
  - id: unchecked-null-result
    cwe: [690, 476]
    severity: low
    title: Result used without a check for null
    why: The call returns null when it fails or finds nothing, and the program then crashes.
    fix: Test the result before using it.
  - id: memory-leak
    cwe: [401]
    severity: low
    title: Memory leak
    why: Each time this path runs the program grows, until it runs out of memory.
    fix: Free the block on every way out, for example at one cleanup label.
  - id: size-overflow
    cwe: [680, 190]
    severity: high
    title: Integer overflow in an allocation's size
    why: The size wraps round to a small number, and the data then overruns the block.
    fix: Bound the count first, or use calloc or reallocarray, which check the product.
  - id: division-by-zero
    cwe: [369]
    severity: medium
    title: Division by zero
    why: The processor traps, so whoever chooses the divisor can stop the program.
    fix: Reject a divisor of zero before dividing.
