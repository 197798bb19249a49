export const TURTLE = `@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix : <http://example.org/> .
:scheme a skos:ConceptScheme ; skos:prefLabel "Mires"@en .
:peat a skos:Concept ; skos:prefLabel "Peat"@en, "Torf"@de ; skos:altLabel "Turf"@en-GB ; skos:hiddenLabel "Peet" .
:wetland a skos:Concept ; skos:prefLabel "Wetlands"@en ; skos:narrower :bog .
:bog a skos:Concept ; skos:prefLabel "Raised bogs"@en ; skos:broader :wetland ; skos:related :peat .
:old a skos:Concept ; skos:prefLabel "Morass"@en ; <http://www.w3.org/2002/07/owl#deprecated> true .
`;

export const RDF_XML = `<?xml version="1.0"?>
<!DOCTYPE rdf:RDF [<!ENTITY ex "http://example.org/">]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://www.w3.org/2004/02/skos/core#">
  <Concept rdf:about="&ex;peat">
    <prefLabel xml:lang="en">Peat</prefLabel><prefLabel xml:lang="de">Torf</prefLabel>
    <altLabel xml:lang="en-GB">Turf</altLabel><hiddenLabel>Peet</hiddenLabel>
    </Concept>
  <Concept rdf:about="&ex;wetland" xml:lang="en">
    <prefLabel>Wetlands</prefLabel>
    <narrower>
      <Concept rdf:about="&ex;bog"><prefLabel>Raised bogs</prefLabel><related rdf:resource="&ex;peat"/></Concept>
    </narrower>
  </Concept>
</rdf:RDF>
`;
