"""What the synthetic speakers say. Model-written.

The two scripts share no voice, no name and no chatter. Weights are fitted on TUNING alone.
"""

from dataclasses import dataclass


def _listed(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(";"))


@dataclass(frozen=True)
class Script:
    name: str
    voices: tuple[str, ...]  # Kokoro's
    near_misses: tuple[str, ...]  # "card > something else that sounds like it"
    other_names: tuple[str, ...]  # "card", or "card > how it is said"
    players: tuple[str, ...]
    chatter: tuple[str, ...]  # clues and table talk, full of wanted words, that must get no ruling
    outbursts: tuple[str, ...]  # lone words that must get none either


CALLS = ("pass", "foul", "wrong", "score it", "correct", "ready", "redo", "later", "skip", "locked")
COMMANDS = _listed(
    "undo; pause; resume; score; repeat; quit; throw out this card; whose turn is it; "
    "how much time is left; what can I say; slower; louder; end turn; explain the rules"
)
ANSWERS = _listed(
    "yes > Um, yes please.; two > Number two, I think.; one and three > One and three.; "
    "one > One.; no > No thanks.; that one > That one!; three > Number three.; next > Next."
)

TUNING = Script(
    "tuning",
    ("af_aoede", "af_kore", "am_echo", "am_fenrir", "bf_alice"),
    _listed(
        "Peter Pan > Peter Parker; Iron Man > Iron Maiden; King Kong > Hong Kong; "
        "Donald Duck > Daffy Duck; Spider-Man > Spider Woman; Michael Jackson > Michael Jordan; "
        "Snow White > Snow Queen; Robin Hood > Robin Williams; The Jungle Book > Jungle Cruise; "
        "Wonder Woman > Pretty Woman; Captain Hook > Captain Kirk; Golden Gate > Golden Globe; "
        "Home Alone > Home Again; Black Panther > Pink Panther; Cinderella > Mozzarella; "
        "Indiana Jones > Bridget Jones; Mary Poppins > Mary Shelley; Top Gun > Top Gear; "
        "George Washington > Denzel Washington; Sleeping Beauty > American Beauty; "
        "Tom Cruise > Tom Hanks; Pacific Ocean > Atlantic Ocean; Bugs Bunny > Easter Bunny; "
        "The Matrix > The Mattress; Big Ben > Big Bang; "
        "Queen Victoria > Queen Elizabeth; "
        "Luke Skywalker > Anakin Skywalker; Aladdin > Paladin; North Pole > South Pole; "
        "Buckingham Palace > Kensington Palace; "
        "Charlie Brown > Charlie Chaplin; Rocky II > Rocky IV"
    ),
    _listed(
        "Pinocchio; Godzilla; Dumbledore; Zorblax; Encanto; Quasimodo; Kilimanjaro; Thor; Cars; "
        "Pokémon; Dr. Seuss > Doctor Seuss; R2-D2 > R two D two; Tom & Jerry; Nefertiti; Mulan; "
        "Guacamole; Voldemort; Wakanda; Totoro; Grease; Bambi; Elvis; Kowalczyk; Minecraft"
    ),
    ("Ana", "Ben", "Priya", "Mateo"),
    _listed(
        "You pass it to the left.; That is the wrong way round.; It has a foul smell.; "
        "I am not ready for this.; We can do that later on.; They skip down the road.; "
        "The door was locked all night.; He tries to score it from far away.; "
        "I think that is correct actually.; No one knows who he is.; There are two of them.; "
        "Yes but she never goes there.; Who is the host of that show?; Hey, most of us know it.; "
        "They host a party every year.; Can you pass the crisps?; Path.; Gas.; Mass.; Pants.; "
        "Long.; Towel.; Paris.; A mountain pass in winter.; "
        "Wait for the next one.; Hey, ghost story!"
    ),
    _listed(
        "Yes!; Nice!; Guess!; Close!; Oh!; What?; Wow!; Ow!; Ah!; Us.; Ask.; Has.; That's it!; "
        "Boss.; Pause.; House.; Cash.; Mask.; Half.; Back.; Pack.; Plus.; Pan.; Bats.; Sauce.; "
        "Gone.; Run!; Well.; Now!; Hmm.; Come on!; I know!; Almost!; Grass.; Peas.; Dance."
    ),
)

HELD_OUT = Script(
    "held-out",
    ("af_river", "af_sky", "am_puck", "bm_daniel", "am_michael", "bf_isabella", "af_heart"),
    _listed(
        "Peter Rabbit > Roger Rabbit; James Bond > James Brown; Forrest Gump > Forest Fire; "
        "The Little Mermaid > The Little Prince; Marilyn Monroe > Marilyn Manson; "
        "Mad Max > Mad Men; Treasure Island > Treasure Planet; Red Sea > Black Sea; "
        "Bruce Lee > Bruce Wayne; Hello Kitty > Hello Dolly; Lady Gaga > Lady Godiva; "
        "Serena Williams > Venus Williams; Doctor Strange > Doctor Sleep; Catwoman > Batwoman; "
        "Notre Dame > Amsterdam; Jack Sparrow > Jack Frost; New York > New Jersey; "
        "Bob Marley > Bob Dylan; Kung Fu Panda > Kung Fu Fighting; Apollo 13 > Apollo eleven"
    ),
    _listed(
        "Zootopia; Megamind; Obi-Wan Kenobi; Galadriel; Flibbertrop; Okonkwo; Tchaikovsky; "
        "Popeye; Tarzan; Hulk; Lego; Henry VIII > Henry the eighth; E.T. > E T; Amélie; "
        "Lilo & Stitch; Mr. Bean > Mister Bean; Timbuktu; Sudoku; Paddington; Maleficent; "
        "101 Dalmatians > A hundred and one Dalmatians; J. K. Rowling > J K Rowling; Narnia; "
        "Garfield; Shakespeare; Aquaman; Gryffindor; Wolverine; Barbie; Brantlewick"
    ),
    ("Zoe", "Omar", "Keisha", "Tom"),
    _listed(
        "Cars pass by it all day.; Something went wrong with his ship.; It was a foul night.; "
        "She gets ready for a ball.; See you later on the boat.; You can skip a stone on it.; "
        "He is locked in a tower.; That is the correct colour.; No it is much older than that.; "
        "One of them has three heads.; Hey, almost there!; The host was very kind.; "
        "Bass.; Last.; Song.; Owl.; Pasture.; You need a bus pass for it."
    ),
    _listed(
        "Yeah!; No way!; Wait!; Yay!; Oops!; Ugh.; Right!; Okay.; Huh?; Gosh!; Nope.; Sure.; "
        "Please!; Quick!; Fish!; Cat!; Dog!; Mouse!; Face!; Glasses!"
    ),
)
