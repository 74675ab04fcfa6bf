"""The longest chain of words in which each begins with the last letter of the one before.

Letters are the vertices and words are the edges, so a chain that repeats no word is a trail.
"""

import clew

ELEMENTS = """
    hydrogen helium lithium beryllium boron carbon nitrogen oxygen fluorine neon sodium magnesium
    aluminium silicon phosphorus sulfur chlorine argon potassium calcium scandium titanium vanadium
    chromium manganese iron cobalt nickel copper zinc gallium germanium arsenic selenium bromine
    krypton rubidium strontium yttrium zirconium niobium molybdenum technetium ruthenium rhodium
    palladium silver cadmium indium tin antimony tellurium iodine xenon
"""
words = ELEMENTS.split()
edges = [(word[0], word[-1], len(word)) for word in words]

most_words = clew.longest_trail(edges, weight=None, directed=True)
print(most_words.cost, "words")  # 10 words

most_letters = clew.longest_trail(edges, directed=True)
chain = [words[index] for index in most_letters.edges]
print(len("".join(chain)), "letters")  # 70 letters
