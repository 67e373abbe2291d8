package dev.tickwork;

import dev.tickwork.grid.Grid;
import dev.tickwork.grid.MapSection;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Codec;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The map that a saved world stands on, without its edits. It stays encoded, as it is seldom needed. */
final class SavedMap {
    static final Codec<SavedMap> CODEC = Codec.of(
            (map, out) -> {
                out.writeBoolean(map.isGenerated);
                Codec.BYTES.write(map.bytes, out);
            },
            in -> new SavedMap(in.readBoolean(), Codec.BYTES.read(in)));

    /** A map that was made in Java cannot be read from the content again, so the save's own is played on. */
    final boolean isGenerated;

    /** Empty if there is no map. */
    private final byte[] bytes;

    private SavedMap(boolean isGenerated, byte[] bytes) {
        this.isGenerated = isGenerated;
        this.bytes = bytes;
    }

    static SavedMap of(Setup setup) {
        MapSection section = setup.require(MapSection.class);
        Grid grid = section.grid();
        return setup.shared(
                SavedMap.class,
                () -> new SavedMap(section.isGiven(), grid == null ? new byte[0] : Grid.CODEC.toBytes(grid)));
    }

    boolean isSameAs(SavedMap other) {
        return Arrays.equals(bytes, other.bytes);
    }

    @Nullable
    Grid decode() throws IOException {
        return bytes.length == 0 ? null : Grid.CODEC.fromBytes(bytes);
    }
}
