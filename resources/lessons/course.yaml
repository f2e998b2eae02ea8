# The lessons in their order. Each is a folder. Progress is saved under what follows the number, so keep that.
- part: What is garbage?
  lessons: [01-roots, 02-counting, 03-references, 04-finalize, 05-classes]
- part: Algorithms
  lessons: [06-mark-sweep, 07-copying, 08-mark-compact, 09-conservative, 10-four-ways]
- part: Generations
  lessons: [11-generations, 12-survivors, 13-promotion, 14-overflow, 15-large-objects, 16-cards, 17-full-collections]
- part: Collectors
  lessons: [18-parallel, 19-parallel-old, 20-lost-object, 21-cms, 22-cms-fails, 23-regions, 24-g1-marking, 25-to-space]
- part: Practice
  lessons: [26-gc-log, 27-choosing]
