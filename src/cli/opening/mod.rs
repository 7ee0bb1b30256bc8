//! Which game the `mancala` and `pegs` commands open: a saved one, a layout, or a new one.

mod continuation;

use super::Failure;
use super::setup::{MancalaSetup, PegsSetup, Purpose};
use crate::app::{App, Destination, Playable};
use crate::game::{AnyGame, Game, GameId, Mancala, Seat, Seats, Variant};
use crate::store::{Data, SaveFile};

/// What both commands say about the saved games.
pub(super) struct Opening<'a> {
    /// Whether `--new` was given.
    pub is_new: bool,
    pub id: Option<&'a GameId>,
    pub file: Option<&'a SaveFile>,
}

impl Opening<'_> {
    pub fn mancala(
        &self,
        setup: &MancalaSetup,
        opponent: Option<Seat>,
        app: &mut App,
    ) -> Result<(), Failure> {
        if let Some(opponent) = opponent {
            app.setup.settings.opponent = opponent;
        }
        if let Some(first) = setup.first {
            app.setup.first = first;
        }
        app.setup.marbles = setup.marbles;
        app.setup.size = setup.size.unwrap_or(app.setup.size);
        let mut game = setup.game(app.setup.settings.opponent, app.fresh_seed(), Purpose::Play)?;

        if self.is_new || setup.is_given() {
            // A game that is named by its id needs no word of who plays it.
            if opponent.is_none()
                && let Some(AnyGame::Mancala(saved)) = self.game_with_id()
                && !saved.is_remote()
            {
                game.terms.seats = saved.terms.seats;
                game.terms.seed = setup.seed.unwrap_or(saved.terms.seed);
            }
            self.open_set_up(game, app);
        } else if let Some(id) = self.id {
            continuation::resume(id, "mancala", self.file, app)?;
        } else {
            app.open(unfinished_or_new(game, opponent, &app.saves.data));
        }
        Ok(())
    }

    pub fn pegs(&self, setup: &PegsSetup, app: &mut App) -> Result<(), Failure> {
        if setup.is_given() {
            return self.open_pegs_as_set_up(setup, app);
        }
        if !self.is_new
            && let Some(id) = self.id
        {
            return continuation::resume(id, "pegs", self.file, app);
        }
        match board_in_use(Variant::Pegs(setup.board()), &app.saves.data) {
            Some(board) if self.is_new => app.open(Destination::Fresh(board)),
            Some(board) => app.open(Destination::Board(board)),
            None => self.open_pegs_as_set_up(setup, app)?,
        }
        Ok(())
    }

    fn open_pegs_as_set_up(&self, setup: &PegsSetup, app: &mut App) -> Result<(), Failure> {
        let history = setup.history()?;
        if setup.leaves_start_to_choose(&history) {
            let full = history.now();
            app.open(Destination::Start(full.board(), full.goal()));
        } else {
            self.open_set_up(Game::new(history, ()), app);
        }
        Ok(())
    }

    fn game_with_id(&self) -> Option<AnyGame> {
        let saved = self.file?.find_game(self.id?)?;
        Some(saved.game)
    }

    fn open_set_up<R: Playable>(&self, game: Game<R>, app: &mut App) {
        match self.id {
            Some(id) => continuation::open_with_id(game, id, self.file, app),
            None if self.is_new => app.open(Destination::New(game.into())),
            None => continuation::open_by_moves(game, self.file, app),
        }
    }
}

/// What the player left unfinished on the new game's board, unless `--opponent` asks for another game.
fn unfinished_or_new(new: Game<Mancala>, opponent: Option<Seat>, data: &Data) -> Destination {
    if opponent.is_none()
        && let Some(layout) = data.open_layout_on(new.variant())
    {
        return Destination::Layout(layout);
    }
    if let Some(saved) = data.game_on(new.variant())
        && (opponent.is_none() || opponent == saved.seats().map(Seats::opponent))
    {
        return Destination::Saved(saved.clone());
    }
    Destination::New(new.into())
}

/// The board of this kind that has a game or an open layout. For `custom`, that is the one drawn.
fn board_in_use(kind: Variant, data: &Data) -> Option<Variant> {
    if let Some(game) = data.game_on(kind) {
        return Some(game.variant());
    }
    let layout = data.open_layout_on(kind)?;
    Some(layout.picture.variant())
}
