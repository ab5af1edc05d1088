//! Ctrl-C, a closed terminal and a logout end the game as Quit does, with everything stored.

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

/// Takes the place of Bevy's own plugin, which would leave a sleeping window asleep.
pub fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let quit = move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        _ = proxy.send_event(WinitUserEvent::WakeUp);
    };
    if let Err(error) = ctrlc::set_handler(quit) {
        warn!("A signal will end the game at once: {error}");
    }
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
}
