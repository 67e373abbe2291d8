package dev.tickwork.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonLineTest {
    @Test
    void writesNestedValuesOnOneLine() {
        List<Object> values = Arrays.asList("a\n\"é\"", 1L << 60, 0.1f, 2.5, true, null, Double.NaN, Map.of("n", 1));

        assertThat(JsonLine.of(Map.of("all", values)))
                .isEqualTo("{\"all\":[\"a\\n\\\"é\\\"\",1152921504606846976,0.1,2.5,true,null,null,{\"n\":1}]}");
    }
}
