package dev.tickwork.tools.sweep;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * All that it takes, besides the experiment's code, to play any seed under one setting. It is plain text, so that it
 * can travel to a worker.
 *
 * @param overrides the content values that every setting shares
 * @param setting the values of the varied keys, which are laid over those
 * @param contentHash of the scenario for {@code firstSeed}, in hexadecimal
 */
record Recipe(
        String experiment,
        Map<String, String> arguments,
        Map<String, String> overrides,
        Map<String, String> setting,
        List<String> measures,
        long firstSeed,
        String contentHash) {

    static String label(Map<String, String> setting) {
        return setting.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .collect(Collectors.joining(", "));
    }
}
