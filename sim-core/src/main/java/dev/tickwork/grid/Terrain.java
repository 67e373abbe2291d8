package dev.tickwork.grid;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import dev.tickwork.content.Catalog;
import dev.tickwork.state.Adoption;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.ValueColumn;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One simulation's map. Its edits are state, kept as an overlay on the loaded map. The grid is a cache of the two: the
 * shared one until the first edit and a private copy afterwards, in which a restore repairs only what differs.
 */
public final class Terrain {
    /** Told of a cell. */
    @FunctionalInterface
    public interface CellListener {
        void at(int x, int y);
    }

    private final Catalog<Component> tags;
    private final Grid loaded;
    private final ValueColumn<CellEdits> edits;
    private final ValueColumn<List<Link>> links;

    /** The edits as they were at the last {@link #takeChanges}, while there are later ones; otherwise null. */
    private final ValueColumn<CellEdits> reported;

    private final List<CellListener> listeners = new ArrayList<>();
    private final List<CellListener> watchers = new ArrayList<>();
    private Grid grid;
    private int changes;
    private CellEdits applied = CellEdits.NONE;

    Terrain(World world, Grid loaded) {
        this.tags = world.definitions().tags();
        this.loaded = loaded.freeze();
        this.grid = loaded;
        Component overlay = world.store().global("map");
        // Checked as they are read, since a restore cannot be refused once it has begun.
        edits = overlay.values("edits", CellEdits.CODEC.as(this::onTheMap, written -> written));
        reported = overlay.values("reported", CellEdits.CODEC);
        links = overlay.values(
                "links", Link.CODEC.as(this::onTheMap, written -> written).list());
        world.store().onRestore(this::repair);
        world.store().onAdopt(this::followKeys);
        world.commands().declare("SetCell", SetCell.class, SetCell.CODEC, this::apply);
        world.commands().declare("SetLink", SetLink.class, SetLink.CODEC, this::apply);
    }

    /** The map as it is now, to read. Do not keep it: it may be another object after the next edit. */
    public Grid grid() {
        return grid;
    }

    /** The map as it was loaded, which all simulations of the scenario share. */
    public Grid loaded() {
        return loaded;
    }

    /** Changes a cell, from a system, leaf or command. */
    public void set(int x, int y, Cell cell) {
        refuse(apply(new SetCell(x, y, cell)));
    }

    /** Adds or removes a link, from a system, leaf or command. */
    public void set(Link link, boolean present) {
        refuse(apply(new SetLink(link, present)));
    }

    /** Tells a plugin of each edit as it is made, but not of those that a restore repairs. */
    public void onEdit(CellListener listener) {
        listeners.add(listener);
    }

    /** Tells a cache of each cell that changes, by an edit or a restore. */
    public void watch(CellListener cache) {
        listeners.add(cache);
        watchers.add(cache);
    }

    /** Counts the changes of cells, by edits and restores. It is no state: it tells a cache when to look again. */
    public int changes() {
        return changes;
    }

    /** Reports each cell that is not as it was loaded. */
    public void forEachEdit(CellListener each) {
        CellEdits.NONE.compare(applied, (number, none, cell) -> each.at(CellEdits.x(number), CellEdits.y(number)));
    }

    /** Whether cells or links were edited since the last {@link #takeChanges}. Games do not use it. */
    public boolean hasChanges() {
        return reported.get(Entity.WORLD) != null;
    }

    /**
     * Reports the cells that walk differently since the last call. It can serve only one caller, which is navigation.
     * Games do not use it.
     */
    public void takeChanges(CellListener listener) {
        CellEdits before = reported.get(Entity.WORLD);
        if (before != null) {
            reported.set(Entity.WORLD, null);
            before.compare(applied, (number, was, now) -> {
                int x = CellEdits.x(number);
                int y = CellEdits.y(number);
                if (!(was == null ? loaded.get(x, y) : was).walksLike(grid.get(x, y))) {
                    listener.at(x, y);
                }
            });
        }
    }

    /**
     * For a world that was saved on another version of the map: treats each difference as an edit just made. Games do
     * not use it.
     */
    public void comeFrom(Grid former) {
        noteChange();
        CellEdits[] before = {CellEdits.NONE};
        for (int y = 0; y < loaded.height(); y++) {
            for (int x = 0; x < loaded.width(); x++) {
                if (!former.get(x, y).equals(loaded.get(x, y))) {
                    before[0] = before[0].with(CellEdits.number(x, y), former.get(x, y));
                    announce(x, y);
                }
            }
        }
        CellEdits.NONE.compare(
                requireNonNull(reported.get(Entity.WORLD)),
                (number, none, cell) -> before[0] = before[0].with(number, cell));
        reported.set(Entity.WORLD, before[0]);
        List<Link> edited = links.get(Entity.WORLD);
        if (edited != null) {
            Set<Link> was = ImmutableSet.copyOf(former.links());
            Set<Link> kept = ImmutableSet.copyOf(edited);
            editable()
                    .setLinks(Stream.concat(
                                    edited.stream().filter(link -> !was.contains(link)),
                                    loaded.links().stream().filter(link -> kept.contains(link) || !was.contains(link)))
                            .collect(Collectors.toList()));
            links.set(Entity.WORLD, grid.links());
        }
    }

    /** The key of a door is the name of a tag, which an upgrade may have changed. */
    private void followKeys(Adoption adoption) {
        Function<String, @Nullable String> today =
                key -> adoption.find("tag", key, name -> tags.find(name) == null ? null : name);
        CellEdits.NONE.compare(
                applied,
                (number, none, cell) -> set(
                        CellEdits.x(number),
                        CellEdits.y(number),
                        requireNonNull(cell).withKey(today)));
    }

    private void announce(int x, int y) {
        listeners.forEach(listener -> listener.at(x, y));
    }

    private @Nullable String apply(SetCell edit) {
        String key = edit.cell().key();
        String objection = objection(edit.x(), edit.y());
        if (objection != null) {
            return objection;
        }
        if (key != null && tags.find(key) == null) {
            return tags.unknown(key);
        }
        if (!edit.cell().equals(grid.get(edit.x(), edit.y()))) {
            noteChange();
            boolean isAsLoaded = edit.cell().equals(loaded.get(edit.x(), edit.y()));
            applied = applied.with(CellEdits.number(edit.x(), edit.y()), isAsLoaded ? null : edit.cell());
            edits.set(Entity.WORLD, applied);
            editable().set(edit.x(), edit.y(), edit.cell());
            announce(edit.x(), edit.y());
        }
        return null;
    }

    private @Nullable String apply(SetLink edit) {
        Link link = edit.link();
        String objection = objection(link);
        if (objection != null) {
            return objection;
        }
        noteChange();
        if (edit.present()) {
            editable().link(link);
        } else {
            editable().unlink(link);
        }
        links.set(Entity.WORLD, grid.links());
        return null;
    }

    /** Comes first in an edit, so that a write refused while recording leaves the grid alone. */
    private void noteChange() {
        CellEdits before = reported.get(Entity.WORLD);
        reported.set(Entity.WORLD, before == null ? applied : before);
    }

    private void repair() {
        CellEdits stored = edits.get(Entity.WORLD);
        CellEdits wanted = stored == null ? CellEdits.NONE : stored;
        applied.compare(wanted, (number, was, cell) -> {
            int x = CellEdits.x(number);
            int y = CellEdits.y(number);
            editable().set(x, y, cell == null ? loaded.get(x, y) : cell);
            watchers.forEach(watcher -> watcher.at(x, y));
        });
        applied = wanted;
        List<Link> storedLinks = links.get(Entity.WORLD);
        List<Link> wantedLinks = storedLinks == null ? loaded.links() : storedLinks;
        if (!wantedLinks.equals(grid.links())) {
            editable().setLinks(wantedLinks);
        }
    }

    private Grid editable() {
        changes++;
        if (grid == loaded) {
            grid = loaded.copy();
        }
        return grid;
    }

    private CellEdits onTheMap(CellEdits read) {
        CellEdits.NONE.compare(
                read, (number, none, cell) -> refuse(objection(CellEdits.x(number), CellEdits.y(number))));
        return read;
    }

    private Link onTheMap(Link read) {
        refuse(objection(read));
        return read;
    }

    private @Nullable String objection(Link link) {
        String objection = objection(link.fromX(), link.fromY());
        return objection != null ? objection : objection(link.toX(), link.toY());
    }

    private @Nullable String objection(int x, int y) {
        return grid.contains(x, y) ? null : grid.offTheMap("cell (" + x + ", " + y + ")");
    }

    private static void refuse(@Nullable String objection) {
        checkArgument(objection == null, objection);
    }
}
