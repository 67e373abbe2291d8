package dev.tickwork.net;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Link;
import dev.tickwork.grid.SetCell;
import dev.tickwork.grid.SetLink;
import dev.tickwork.grid.Terrain;
import dev.tickwork.net.link.Connection;
import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;
import dev.tickwork.world.Input;
import dev.tickwork.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps one client's map up to date. A cell is sent as it is when its turn comes, so the backlog has a bound. */
final class MapFeed {
    private static final int EDITS_PER_MESSAGE = 100;
    private static final int MESSAGES_UNDER_WAY = 16;

    private final Terrain terrain;
    private final Codec<List<Input>> codec;
    private final BitSet stale = new BitSet();
    private final Set<Link> linksSent;
    private List<Link> linksSeen;

    MapFeed(World world, Terrain terrain) {
        this.terrain = terrain;
        codec = world.commands().inputs();
        linksSeen = terrain.loaded().links();
        linksSent = new LinkedHashSet<>(linksSeen);
        terrain.forEachEdit(this::changed);
    }

    /** The edits in a message; none if it makes no sense. */
    static List<Command> decode(World world, byte[] message) {
        try {
            return world.commands().inputs().fromBytes(message).stream()
                    .map(Input::command)
                    .filter(command -> command instanceof SetCell || command instanceof SetLink)
                    .collect(Collectors.toList());
        } catch (IOException nonsense) {
            return List.of();
        }
    }

    /** Makes a decoded edit in a client's world. One that does not fit its map is dropped. */
    static void apply(World world, Command edit) {
        try {
            world.runner().applyNow(edit);
        } catch (IllegalArgumentException nonsense) {
            // No server of this game would have sent it.
        }
    }

    void changed(int x, int y) {
        stale.set(y * terrain.loaded().width() + x);
    }

    void send(Connection connection) {
        while (hasNews() && connection.unacknowledged(Messages.MAP) < MESSAGES_UNDER_WAY) {
            List<Command> edits = stale.isEmpty() ? takeLinks() : takeCells();
            if (!connection.send(Messages.MAP, codec.toBytes(Lists.transform(edits, edit -> new Input(0, 0, edit))))) {
                return;
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A grid replaces its list at each change.
    private boolean hasNews() {
        return !stale.isEmpty() || linksSeen != terrain.grid().links();
    }

    private List<Command> takeCells() {
        List<Command> edits = new ArrayList<>();
        Grid grid = terrain.grid();
        for (int cell = stale.nextSetBit(0);
                cell >= 0 && edits.size() < EDITS_PER_MESSAGE;
                cell = stale.nextSetBit(cell)) {
            stale.clear(cell);
            int x = cell % grid.width();
            int y = cell / grid.width();
            edits.add(new SetCell(x, y, grid.get(x, y)));
        }
        return edits;
    }

    /** Removals go first, since a link is removed by its ends and another may have taken those. */
    private List<Command> takeLinks() {
        Set<Link> links = ImmutableSet.copyOf(terrain.grid().links());
        List<SetLink> edits = Stream.concat(
                        linksSent.stream().filter(link -> !links.contains(link)).map(link -> new SetLink(link, false)),
                        links.stream().filter(link -> !linksSent.contains(link)).map(link -> new SetLink(link, true)))
                .limit(EDITS_PER_MESSAGE)
                .collect(Collectors.toList());
        for (SetLink edit : edits) {
            if (edit.present()) {
                linksSent.add(edit.link());
            } else {
                linksSent.remove(edit.link());
            }
        }
        linksSeen = edits.size() < EDITS_PER_MESSAGE ? terrain.grid().links() : linksSeen;
        return new ArrayList<>(edits);
    }
}
