# The lessons in their order. Each is a folder. Progress is saved under what follows the number, so keep that.
- part: What is garbage?
  lessons: [01-roots, 03-references, 04-finalize, 05-classes]
- part: Generations
  lessons: [11-generations, 12-survivors, 13-promotion, 14-overflow, 15-large-objects, 16-cards, 17-full-collections]
