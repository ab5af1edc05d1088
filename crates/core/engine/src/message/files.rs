//! The built-in files of messages.

use text::TextFile;

use crate::Register;

pub(super) fn add(app: &mut bevy_app::App) {
    static ABILITIES: TextFile = TextFile::new(
        "messages/abilities",
        include_str!("../../../../../assets/text/en/messages/abilities.ftl"),
    );
    app.add_messages(&ABILITIES);
    static ADVANCEMENT: TextFile = TextFile::new(
        "messages/advancement",
        include_str!("../../../../../assets/text/en/messages/advancement.ftl"),
    );
    app.add_messages(&ADVANCEMENT);
    static BOSSES: TextFile = TextFile::new(
        "messages/bosses",
        include_str!("../../../../../assets/text/en/messages/bosses.ftl"),
    );
    app.add_messages(&BOSSES);
    static BROODMOTHER: TextFile = TextFile::new(
        "messages/broodmother",
        include_str!("../../../../../assets/text/en/messages/broodmother.ftl"),
    );
    app.add_messages(&BROODMOTHER);
    static CLANS: TextFile = TextFile::new(
        "messages/clans",
        include_str!("../../../../../assets/text/en/messages/clans.ftl"),
    );
    app.add_messages(&CLANS);
    static COMBAT: TextFile = TextFile::new(
        "messages/combat",
        include_str!("../../../../../assets/text/en/messages/combat.ftl"),
    );
    app.add_messages(&COMBAT);
    static CONDITIONS: TextFile = TextFile::new(
        "messages/conditions",
        include_str!("../../../../../assets/text/en/messages/conditions.ftl"),
    );
    app.add_messages(&CONDITIONS);
    static CONSUMABLES: TextFile = TextFile::new(
        "messages/consumables",
        include_str!("../../../../../assets/text/en/messages/consumables.ftl"),
    );
    app.add_messages(&CONSUMABLES);
    static CREATURES: TextFile = TextFile::new(
        "messages/creatures",
        include_str!("../../../../../assets/text/en/messages/creatures.ftl"),
    );
    app.add_messages(&CREATURES);
    static DARKNESS: TextFile = TextFile::new(
        "messages/darkness",
        include_str!("../../../../../assets/text/en/messages/darkness.ftl"),
    );
    app.add_messages(&DARKNESS);
    static DEVOURING: TextFile = TextFile::new(
        "messages/devouring",
        include_str!("../../../../../assets/text/en/messages/devouring.ftl"),
    );
    app.add_messages(&DEVOURING);
    static DOMAINS: TextFile = TextFile::new(
        "messages/domains",
        include_str!("../../../../../assets/text/en/messages/domains.ftl"),
    );
    app.add_messages(&DOMAINS);
    static DUNGEON: TextFile = TextFile::new(
        "messages/dungeon",
        include_str!("../../../../../assets/text/en/messages/dungeon.ftl"),
    );
    app.add_messages(&DUNGEON);
    static HUNGER: TextFile = TextFile::new(
        "messages/hunger",
        include_str!("../../../../../assets/text/en/messages/hunger.ftl"),
    );
    app.add_messages(&HUNGER);
    static IDENTIFICATION: TextFile = TextFile::new(
        "messages/identification",
        include_str!("../../../../../assets/text/en/messages/identification.ftl"),
    );
    app.add_messages(&IDENTIFICATION);
    static ITEMS: TextFile = TextFile::new(
        "messages/items",
        include_str!("../../../../../assets/text/en/messages/items.ftl"),
    );
    app.add_messages(&ITEMS);
    static KUROTSUME: TextFile = TextFile::new(
        "messages/kurotsume",
        include_str!("../../../../../assets/text/en/messages/kurotsume.ftl"),
    );
    app.add_messages(&KUROTSUME);
    static MAHITO: TextFile = TextFile::new(
        "messages/mahito",
        include_str!("../../../../../assets/text/en/messages/mahito.ftl"),
    );
    app.add_messages(&MAHITO);
    static MIMICS: TextFile = TextFile::new(
        "messages/mimics",
        include_str!("../../../../../assets/text/en/messages/mimics.ftl"),
    );
    app.add_messages(&MIMICS);
    static MONSTER_TRAITS: TextFile = TextFile::new(
        "messages/monster_traits",
        include_str!("../../../../../assets/text/en/messages/monster_traits.ftl"),
    );
    app.add_messages(&MONSTER_TRAITS);
    static PACHINKO: TextFile = TextFile::new(
        "messages/pachinko",
        include_str!("../../../../../assets/text/en/messages/pachinko.ftl"),
    );
    app.add_messages(&PACHINKO);
    static PACK: TextFile = TextFile::new(
        "messages/pack",
        include_str!("../../../../../assets/text/en/messages/pack.ftl"),
    );
    app.add_messages(&PACK);
    static PASSENGER: TextFile = TextFile::new(
        "messages/passenger",
        include_str!("../../../../../assets/text/en/messages/passenger.ftl"),
    );
    app.add_messages(&PASSENGER);
    static RULES: TextFile = TextFile::new(
        "messages/rules",
        include_str!("../../../../../assets/text/en/messages/rules.ftl"),
    );
    app.add_messages(&RULES);
    static SCENES: TextFile = TextFile::new(
        "messages/scenes",
        include_str!("../../../../../assets/text/en/messages/scenes.ftl"),
    );
    app.add_messages(&SCENES);
    static SHIKIGAMI: TextFile = TextFile::new(
        "messages/shikigami",
        include_str!("../../../../../assets/text/en/messages/shikigami.ftl"),
    );
    app.add_messages(&SHIKIGAMI);
    static SHOP: TextFile = TextFile::new(
        "messages/shop",
        include_str!("../../../../../assets/text/en/messages/shop.ftl"),
    );
    app.add_messages(&SHOP);
    static SHRINE: TextFile = TextFile::new(
        "messages/shrine",
        include_str!("../../../../../assets/text/en/messages/shrine.ftl"),
    );
    app.add_messages(&SHRINE);
    static SPLITTING: TextFile = TextFile::new(
        "messages/splitting",
        include_str!("../../../../../assets/text/en/messages/splitting.ftl"),
    );
    app.add_messages(&SPLITTING);
    static TELEGRAPHS: TextFile = TextFile::new(
        "messages/telegraphs",
        include_str!("../../../../../assets/text/en/messages/telegraphs.ftl"),
    );
    app.add_messages(&TELEGRAPHS);
    static TERRAIN: TextFile = TextFile::new(
        "messages/terrain",
        include_str!("../../../../../assets/text/en/messages/terrain.ftl"),
    );
    app.add_messages(&TERRAIN);
    static TERRITORIES: TextFile = TextFile::new(
        "messages/territories",
        include_str!("../../../../../assets/text/en/messages/territories.ftl"),
    );
    app.add_messages(&TERRITORIES);
    static THEFT: TextFile = TextFile::new(
        "messages/theft",
        include_str!("../../../../../assets/text/en/messages/theft.ftl"),
    );
    app.add_messages(&THEFT);
    static TRAPS: TextFile = TextFile::new(
        "messages/traps",
        include_str!("../../../../../assets/text/en/messages/traps.ftl"),
    );
    app.add_messages(&TRAPS);
    static TREASURE: TextFile = TextFile::new(
        "messages/treasure",
        include_str!("../../../../../assets/text/en/messages/treasure.ftl"),
    );
    app.add_messages(&TREASURE);
    static VOWS: TextFile = TextFile::new(
        "messages/vows",
        include_str!("../../../../../assets/text/en/messages/vows.ftl"),
    );
    app.add_messages(&VOWS);
    static WILDLIFE: TextFile = TextFile::new(
        "messages/wildlife",
        include_str!("../../../../../assets/text/en/messages/wildlife.ftl"),
    );
    app.add_messages(&WILDLIFE);
}
