/** Behaviour trees for Tickwork. */
module dev.tickwork.bt {
    requires transitive dev.tickwork;
    requires com.fasterxml.jackson.core;
    requires com.google.common;

    exports dev.tickwork.bt;
    exports dev.tickwork.bt.script;
}
