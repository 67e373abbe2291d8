package dev.tickwork.content;

import java.util.List;

/**
 * A value and where it came from. A node is a stack of these: overrides over files, a prefab over the one it extends.
 *
 * @param includes the files that were opened on the way here, outermost first
 */
record Layer(Value value, Folder folder, List<String> includes) {
    Layer with(Value inner) {
        return new Layer(inner, folder, includes);
    }
}
