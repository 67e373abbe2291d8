package dev.tickwork.tools.sweep;

import com.google.common.base.Splitter;
import dev.tickwork.Scenario;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.content.Place;
import dev.tickwork.plugin.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Catches the slip that loading cannot. Where the designer chooses the names, {@code caps.enemys} is good content: it
 * adds a cap that nothing uses, and a sweep over it would report that the cap makes no difference.
 */
final class KeyCheck {
    private static final String NONSENSE = "no_such_name";

    private final List<String> path;

    /** The first part of the path that the content lacks, and the names beside it; -1 if it lacks none. */
    private int missing = -1;

    private List<String> siblings = List.of();

    private KeyCheck(String key) {
        this.path = Splitter.on('.').trimResults().splitToList(key);
    }

    /** Refuses a key with a part that the content lacks, and for which any other word would do as well. */
    static void refuseNewName(Supplier<Scenario.Builder> game, String key, String value) {
        KeyCheck check = new KeyCheck(key);
        builds(game.get().use(check::look));
        if (check.missing < 0) {
            return;
        }
        List<String> probe = new ArrayList<>(check.path);
        String name = probe.set(check.missing, NONSENSE);
        if (builds(game.get().set(String.join(".", probe), value))) {
            throw new ContentException(
                    Place.of("vary " + key),
                    Names.unknown("name", name, check.siblings) + " (to vary a new name, set it as well)");
        }
    }

    private void look(Setup setup) {
        Node node = setup.peek(path.get(0));
        for (int i = 1; i < path.size() && !node.isList() && !node.isText(); i++) {
            Node member = node.get(path.get(i));
            if (!member.isPresent()) {
                missing = i;
                siblings = node.members().stream().map(Node::key).toList();
                return;
            }
            node = member;
        }
    }

    private static boolean builds(Scenario.Builder builder) {
        try {
            builder.build();
            return true;
        } catch (ContentException refused) {
            return false;
        }
    }
}
