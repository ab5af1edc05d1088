### curse_felt: A cursed item is put on.
### enchanted (weapon, damage): An item's enchantment rises.
### protected: An item is made proof against rust.
### uncursed: An item's curse is lifted.
### rusted: Armour rusts.
### rust_resisted: Armour fails to rust.
### studied: The player learns an item's numbers.
### nothing_to_study: Magic that identifies finds nothing to work on.
### detected (count): Magic shows where items lie.

event-curse_felt = <warning>The { $subject } tightens on you. It is cursed.
event-enchanted =
    { $weapon ->
        [0] <reward>Your { $subject } gleams, and gains +1.
       *[other] { $damage ->
            [0] <reward>Your { $subject } gleams, and gains +1 to hit.
           *[other] <reward>Your { $subject } gleams, and gains +1 to damage.
        }
    }
event-protected = <reward>A film of gold settles on your { $subject }. It will never rust.
event-uncursed = <reward>Your { $subject } loosens. Its curse is gone.
event-rusted = <damage>Your { $subject } rusts.
event-rust_resisted = <blocked>The water runs off your { $subject }.
event-studied = <reward>You have: { $subject }.
event-nothing_to_study = You carry nothing that it could tell you about.
event-detected =
    { $count ->
        [one] <reward>You sense something, in one place.
       *[other] <reward>You sense things in { $count } places.
    }
