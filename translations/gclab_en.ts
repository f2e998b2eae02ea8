<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>gclab::GraphStrips</name>
    <message numerus="yes">
        <source>%1 · %n collection(s), %2</source>
        <translation>
            <numerusform>%1 · %n collection, %2</numerusform>
            <numerusform>%1 · %n collections, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n GC(s)</source>
        <translation>
            <numerusform>%1 · %n GC</numerusform>
            <numerusform>%1 · %n GCs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GC time: %n collection(s), %1</source>
        <translation>
            <numerusform>GC time: %n collection, %1</numerusform>
            <numerusform>GC time: %n collections, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GC(s), %1 · %2</source>
        <translation>
            <numerusform>%n GC, %1 · %2</numerusform>
            <numerusform>%n GCs, %1 · %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gclab::TransportBar</name>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>%Ln step a second</numerusform>
            <numerusform>%Ln steps a second</numerusform>
        </translation>
    </message>
</context>
</TS>
