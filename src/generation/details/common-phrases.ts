// Our own words for the NPCs of any game, so they name no gender and no era. "Anyone" and either "Child" or
// "Grown" hold forty of each detail between them, which is what keeps forty NPCs from sharing one.

/** Looks, manner, wants and secrets, each as `a|b|c`, under whom they suit: `a|b` is either, and `a; b` both. */
export type Phrases = Readonly<Record<string, readonly string[]>>;

export const commonPhrases = (): Phrases => ({
  Anyone: [
    "A coat two sizes too big|Ink stains on every finger|A green scarf, whatever the weather|" +
      "Clothes mended in bright red thread|A key worn on a string|Smells strongly of woodsmoke|" +
      "Pockets bulging with odds and ends|One hand in a fresh bandage|Dressed all in faded yellow|" +
      "A hood that never comes down|Mud-spattered from the waist down|A bracelet of knotted cord|" +
      "Spotless, as if just unwrapped|A bag held shut with wire|Mismatched gloves|" +
      "A black mourning band|Someone else's name stitched on the coat|A string of blue glass beads|" +
      "Covered in bits of straw|A fresh scrape across the face|Sleeves covered in scribbled reminders|" +
      "A small bell that rings at each move",
    "Answers a question with a question|Whispers anything that matters|Hums when thinking|" +
      "Repeats your last few words|Apologizes to furniture|Laughs at the wrong moments|" +
      "Gives everyone a nickname|Stands a little too close|Counts things under the breath|" +
      "Never finishes a sentence|Is always eating something|Takes every joke literally|" +
      "Goes silent when angry|Talks with both hands|Asks what everything cost|Keeps checking the door|" +
      "Swears solemn oaths over trifles|Offers you half of any food|Misuses long words proudly|" +
      "Says goodbye, then keeps talking|Fiddles with whatever is nearest|Predicts the worst, cheerfully",
    "To find a friend who vanished last week|A message carried, no questions asked|" +
      "To get home before dark|A proper meal|To be believed about last night|" +
      "To get back a stolen keepsake|Medicine for someone at home|To see a bully humbled|" +
      "To come along with the party|A safe place to sleep tonight|To be left alone for one hour|" +
      "An apology, in public|News of a brother far away|To know what is behind a locked door|" +
      "A home for a stray animal|To win a foolish bet|Someone to take the blame|" +
      "To return something before it is missed|To meet a personal hero|" +
      "To make peace between two friends|To leave this place for good|A promise kept, for once",
    "Saw who started the fire|Is hiding a runaway|Broke the thing that everyone is upset about|" +
      "Knows a way in that nobody guards|Is paid to report on strangers|" +
      "Found a bag of money, and kept it|Is not using a real name|Overheard a plan to kill someone|" +
      "Is terrified of deep water|Let a friend take the punishment|Carries a stolen key|" +
      "Is related to the party's enemy|Has been following the party for days|" +
      "Read a letter meant for someone else|Knows where a body is buried|" +
      "Made up the rumor that all now believe|Is ill, and hiding it|" +
      "Feeds something that lives under the floor|Plans to run away tonight|" +
      "Left the gate open that night|Has sworn to keep another's secret|" +
      "Recognizes one of the party, and says nothing",
  ],
  Grown: [
    "A fine coat gone shiny at the elbows|A heavy ring, worn on the thumb|" +
      "Two fingers missing from one hand|Work clothes under a party jacket|A cloud of cheap scent|" +
      "A pale patch where a badge used to be|An old burn along one forearm|" +
      "A broad hat with a hole through it|Wears every piece of jewelry at once|Gray from collar to hem|" +
      "A notebook tied to the belt|Looks to have slept in those clothes|One very expensive accessory|" +
      "A bundle of charms at the neck|A scar from ear to collar|Rain gear, though it is dry|" +
      "A sash in a rival district's colors|An enormous, much-patched pack",
    'Calls everyone "friend", coldly|Quotes a grandmother on every subject|Haggles over everything|' +
      "Writes down what you say|Agrees warmly, then does nothing|Drops important names|" +
      "Speaks as if to a large crowd|Complains by way of greeting|Insists on proper introductions|" +
      "Gives advice that nobody asked for|Is always late for something else|" +
      "Leaves long pauses for you to fill|Trades gossip, piece for piece|" +
      "Flatters first, asks afterwards|Corrects small mistakes at once|" +
      "Never says yes without a condition|Explains everything by proverb|Sighs before every answer",
    "A debt paid off by the week's end|A rival's job|Passage out, for two|To clear a parent's name|" +
      "An introduction to someone powerful|To buy back the family home|A witness kept quiet|" +
      "To sell something quickly|An escort through a bad district|To learn who informed|" +
      "A second chance from an old teacher|To stop a sister's wedding|" +
      "One big success, then a quiet life|To be owed a favor|A cousin out of prison|" +
      "Credit for work that another claimed|To finish a dead friend's task|" +
      "To be anywhere else when the boss arrives",
    "Owes money to dangerous people|Forged the papers that got the job|" +
      "Is being blackmailed by a neighbor|Skims a little from every payment|Works for both sides|" +
      "Ran when a friend needed help|Is wanted in another town|" +
      "Has already sold what was promised to you|Belongs to a banned society|Is in love with a rival|" +
      "Lied under oath|Is heir to a fortune, and wants none of it|Writes the anonymous pamphlets|" +
      "Was dismissed last week, and still turns up|Killed someone by accident|" +
      "Has taken a dead person's place|Sends money to a victim's family|" +
      "Has gambled away a friend's savings",
  ],
  Child: [
    "Drags a one-eyed toy everywhere|Sticky with something purple|A blanket worn as a cape|" +
      "A paper crown, much repaired|Hand-me-downs rolled at every cuff|Carries a beetle in a jar|" +
      "Chalk dust all over|Best clothes, already torn|A grown-up's hat that keeps slipping|" +
      "Soaking wet, and unbothered|A wooden whistle on a cord|Face painted as some animal|" +
      "Everything on inside out|A baby sibling in tow|A pouch of rattling pebbles|" +
      "A homemade badge of office|Burrs stuck all down one side|One arm in a much-decorated sling",
    'Asks "why?" after everything|Hides behind the nearest grown-up|Copies the way you move|' +
      "Announces an exact age, to the day|Consults an invisible friend|Tells enormous, obvious lies|" +
      "Charges one sweet for each answer|Blurts out what the adults said|" +
      "Climbs on things while talking|Stares, and says nothing at all|Turns everything into a race|" +
      "Bosses the other children about|Wants to hold your gear|Giggles when frightened|" +
      "Tells stories from the middle|Is gravely polite|Dares you to do things|" +
      "Cries at will, and stops at will",
    "A lost pet found|To stay up and see what happens|A turn with your best piece of gear|" +
      "To be let into the older children's gang|A parent to come home|To get out of lessons|" +
      "Something sweet, right now|A toy back from a high roof|To be given a real job|" +
      "The thing in the cellar dealt with|A present for a sick grandmother|To hear a true adventure|" +
      "Not to be sent to an aunt's|To be taught a trick|The grown-ups to stop shouting|To be carried|" +
      "Proof of having been brave|To trade a shiny thing for a better one",
    "Has a den that overlooks a meeting place|Is lost, and too proud to say so|" +
      "Swallowed the thing that everyone is looking for|Sneaks out every night|" +
      "Carries notes for a nice stranger|Has not been to lessons for a month|Keeps a forbidden pet|" +
      "Knows where a parent hides the money|Was under the table during the meeting|" +
      "Has buried a stolen treasure|Is the ghost that the neighbors fear|" +
      "Has been alone at home for a week|Took a dare to touch the body|Swapped two labels for a joke|" +
      "Is afraid of a much-loved uncle's friends|Drew a picture of the culprit|" +
      "Can squeeze through the bars|Saw a parent crying over a letter",
  ],
  Humanlike: [
    "Freckles everywhere|A gap-toothed grin|Hair cut at home, badly|One brown eye and one gray|" +
      "Ears that stick straight out|A birthmark over one cheek|Braids down to the waist|" +
      "Nails bitten to the quick|A mass of tight curls|A chipped front tooth",
    "Blushes at any praise|Winks far too often|Chews a lock of hair|Whistles through the teeth",
  ],
  "Humanlike; Adult": [
    "A nose broken more than once|A shaved, tattooed scalp|A white streak in black hair|A gold tooth|" +
      "Deep laugh lines|A patch over the left eye",
  ],
  Youth: [
    "Has outgrown every sleeve|Dressed to look older",
    "Pretends to have seen it all before|Is eager to the point of danger",
    "To be taken seriously|To get out from under the family",
    "Lied about being old enough|Has never actually done this before",
  ],
  Old: [
    "Leans on a carved stick|Fashions of forty years ago|Stooped, and wrapped in shawls",
    'Calls everyone "child"|Is deaf when it suits|Remembers when all this was different',
    "To see a birthplace once more|Someone to pass the craft on to|To mend a thirty-year quarrel",
    "Was notorious under another name|Is starting to forget things|" +
      "Is the last who knows what really happened",
  ],
  Strong: [
    "Shoulders that strain every seam|Carries a heavy load as if it were empty",
    "Moves things aside instead of going around|Handles small objects with great care",
    "A worthy opponent at arm wrestling",
    "Once hurt a friend without meaning to",
  ],
  Weak: [
    "Thin wrists in wide sleeves|Bent under a modest bag",
    "Gets others to do the carrying",
    "Someone big to stand behind",
    "Trains in private, to no effect",
  ],
  Hardy: [
    "Lightly dressed in any weather|Weathered, and glowing with health",
    "Never sits down",
    "To outlast everyone who doubted",
    "Was the only one to survive the sickness",
  ],
  Sickly: [
    "Bundled up, and still shivering|Smells of cough mixture",
    "Stops often to catch a breath",
    "A cure that works",
    "Has been told to stay in bed",
  ],
  Nimble: [
    "Moves without a sound|Always balanced, like a dancer",
    "Rolls a coin across the knuckles|Perches on things instead of sitting",
    "An audience for a new stunt",
    "Has just picked your pocket, for practice",
  ],
  Clumsy: [
    "Bruised from walking into things|Soup stains down the front",
    "Knocks something over in every room",
    "Help with a fiddly repair",
    "Dropped something priceless, and hid the bits",
  ],
  Clever: [
    "A book sticking out of every pocket|A faraway, calculating look",
    "Finishes your sentences, correctly|Is bored until there is a puzzle",
    "The answer to one nagging question",
    "Has worked out who did it",
  ],
  Slow: [
    "An open, puzzled expression",
    "Needs the plan explained twice|Believes whoever spoke last",
    "Someone to explain a letter",
    "Only pretends to understand the plan",
  ],
  Stubborn: [
    "A level stare that does not waver|Holds very straight",
    "Says no once, and never repeats it|Will not be hurried",
    "To finish what was started, at any cost",
    "Knows it was a mistake, and will not turn back",
  ],
  Timid: [
    "Hunched, as if expecting rain",
    "Agrees with whoever is loudest|Starts at small noises",
    "Somebody else to decide",
    "Has already told them everything",
  ],
  Watchful: [
    "A gaze that never stops moving|Always found facing the door",
    "Remarks on something that you thought was hidden|Hushes you to listen",
    "A closer look at something odd",
    "Noticed that one of the guards is an impostor",
  ],
  Unobservant: [
    "Has not noticed a trailing strap",
    "Is surprised to find you there|Loses the thread, and begins again",
    "Help finding something in plain sight",
    "Was meant to be keeping watch, and saw nothing",
  ],
  Charming: [
    "Makes plain clothes look like a fashion|Seems delighted to see you",
    "Remembers your name, and uses it|Makes each listener feel chosen",
    "To be liked by the one person who resists",
    "Has promised the same thing to three people",
  ],
  Awkward: [
    "Hovers at the edge of any group",
    "Says the true thing at the worst time|Rehearses remarks before making them",
    "One real friend",
    "Leaves gifts for someone, unsigned",
  ],
});
