import { nameKey } from "./name-key.js";

// The usual name, any others after slashes, then the demonyms. Words that fit two countries ("Korean", "Congolese",
// "Dominican") are left out.
const COUNTRIES = `Afghanistan:Afghan, Albania:Albanian, Algeria:Algerian, Andorra:Andorran, Angola:Angolan,
  Antigua and Barbuda:Antiguan, Argentina:Argentine/Argentinian/Argentinean, Armenia:Armenian, Australia:Australian,
  Austria:Austrian, Azerbaijan:Azerbaijani/Azeri, Bahamas:Bahamian, Bahrain:Bahraini, Bangladesh:Bangladeshi,
  Barbados:Barbadian, Belarus:Belarusian, Belgium:Belgian, Belize:Belizean, Benin:Beninese, Bhutan:Bhutanese,
  Bolivia:Bolivian, Bosnia and Herzegovina/Bosnia/Bosnia-Herzegovina:Bosnian, Botswana:Botswanan, Brazil:Brazilian,
  Brunei:Bruneian, Bulgaria:Bulgarian, Burkina Faso:Burkinabe, Burundi:Burundian, Cambodia:Cambodian,
  Cameroon:Cameroonian, Canada:Canadian, Cape Verde/Cabo Verde:Cape Verdean, Central African Republic:, Chad:Chadian,
  Chile:Chilean, China/People's Republic of China/PRC:Chinese, Colombia:Colombian, Comoros:Comorian,
  Costa Rica:Costa Rican, Croatia:Croatian, Cuba:Cuban, Cyprus:Cypriot, Czech Republic/Czechia:Czech,
  Czechoslovakia:Czechoslovak, Democratic Republic of the Congo/Democratic Republic of Congo/DR Congo/DRC:,
  Denmark:Danish/Dane, Djibouti:Djiboutian, Dominica:, Dominican Republic:, East Germany/GDR:East German,
  East Timor/Timor-Leste:Timorese/East Timorese, Ecuador:Ecuadorian/Ecuadorean, Egypt:Egyptian,
  El Salvador:Salvadoran/Salvadorean, England:English/Englishman/Englishmen, Equatorial Guinea:, Eritrea:Eritrean,
  Estonia:Estonian, Eswatini/Swaziland:Swazi, Ethiopia:Ethiopian, Fiji:Fijian, Finland:Finnish/Finn,
  France:French/Frenchman/Frenchmen/Frenchwoman, Gabon:Gabonese, Gambia:Gambian, Georgia:Georgian, Germany:German,
  Ghana:Ghanaian, Greece:Greek, Grenada:Grenadian, Guatemala:Guatemalan, Guinea:Guinean, Guinea-Bissau:,
  Guyana:Guyanese, Haiti:Haitian, Honduras:Honduran, Hungary:Hungarian, Iceland:Icelandic/Icelander, India:Indian,
  Indonesia:Indonesian, Iran/Islamic Republic of Iran:Iranian, Iraq:Iraqi, Ireland/Republic of Ireland/Irish Republic:Irish/Irishman/Irishmen,
  Israel:Israeli, Italy:Italian, Ivory Coast/Côte d'Ivoire:Ivorian, Jamaica:Jamaican, Japan:Japanese,
  Jordan:Jordanian, Kazakhstan:Kazakh/Kazakhstani, Kenya:Kenyan, Kiribati:, Kosovo:Kosovar/Kosovan, Kuwait:Kuwaiti,
  Kyrgyzstan:Kyrgyz, Laos:Laotian/Lao, Latvia:Latvian, Lebanon:Lebanese, Lesotho:, Liberia:Liberian, Libya:Libyan,
  Liechtenstein:, Lithuania:Lithuanian, Luxembourg:Luxembourgish, Madagascar:Malagasy, Malawi:Malawian,
  Malaysia:Malaysian, Maldives:Maldivian, Mali:Malian, Malta:Maltese, Marshall Islands:Marshallese,
  Mauritania:Mauritanian, Mauritius:Mauritian, Mexico:Mexican, Micronesia:Micronesian, Moldova:Moldovan,
  Monaco:Monegasque, Mongolia:Mongolian, Montenegro:Montenegrin, Morocco:Moroccan, Mozambique:Mozambican,
  Myanmar/Burma:Burmese, Namibia:Namibian, Nauru:Nauruan, Nepal:Nepalese/Nepali, Netherlands/Holland:Dutch/Dutchman,
  New Zealand/NZ:New Zealander, Nicaragua:Nicaraguan, Niger:Nigerien, Nigeria:Nigerian, North Korea/DPRK:North Korean,
  North Macedonia:, Northern Ireland:Northern Irish, Norway:Norwegian, Oman:Omani, Pakistan:Pakistani, Palau:Palauan,
  Palestine:Palestinian, Panama:Panamanian, Papua New Guinea:Papua New Guinean, Paraguay:Paraguayan, Peru:Peruvian,
  Philippines:Filipino/Philippine, Poland:Polish/Pole, Portugal:Portuguese, Qatar:Qatari,
  Republic of the Congo/Congo-Brazzaville:, Romania/Rumania:Romanian, Russia/Russian Federation:Russian,
  Rwanda:Rwandan, Saint Kitts and Nevis/St Kitts and Nevis:, Saint Lucia/St Lucia:Saint Lucian,
  Saint Vincent and the Grenadines:Vincentian, Samoa:Samoan, San Marino:, São Tomé and Príncipe:,
  Saudi Arabia:Saudi/Saudi Arabian, Scotland:Scottish/Scot/Scotsman, Senegal:Senegalese, Serbia:Serbian,
  Seychelles:Seychellois, Sierra Leone:Sierra Leonean, Singapore:Singaporean, Slovakia:Slovak/Slovakian,
  Slovenia:Slovenian/Slovene, Solomon Islands:, Somalia:Somali, South Africa:South African,
  South Korea/Republic of Korea:South Korean, South Sudan:South Sudanese,
  Soviet Union/USSR/Union of Soviet Socialist Republics:Soviet, Spain:Spanish/Spaniard, Sri Lanka:Sri Lankan,
  Sudan:Sudanese, Suriname/Surinam:Surinamese, Sweden:Swedish/Swede, Switzerland:Swiss, Syria:Syrian, Taiwan:Taiwanese,
  Tajikistan:Tajik, Tanzania:Tanzanian, Thailand:Thai, Togo:Togolese, Tonga:Tongan, Trinidad and Tobago:Trinidadian,
  Tunisia:Tunisian, Turkey/Türkiye:Turkish/Turk, Turkmenistan:Turkmen, Tuvalu:Tuvaluan, Uganda:Ugandan,
  Ukraine:Ukrainian, United Arab Emirates/UAE:Emirati, United Kingdom/UK/Britain/Great Britain:British/Briton,
  United States/US/USA/United States of America/America:American, Uruguay:Uruguayan, Uzbekistan:Uzbek, Vanuatu:,
  Vatican City:, Venezuela:Venezuelan, Vietnam/Viet Nam:Vietnamese, Wales:Welsh/Welshman, West Germany:West German,
  Yemen:Yemeni, Yugoslavia:Yugoslav/Yugoslavian, Zambia:Zambian, Zimbabwe:Zimbabwean`;
const CONTINENTS = `Africa:African, Asia:Asian, Europe:European, Latin America:Latin American,
  North America:North American, South America:South American`;

const BY_NAME = new Map<string, string>();
const BY_DEMONYM = new Map<string, string>();
for (const entry of `${COUNTRIES}, ${CONTINENTS}`.split(/,\s+/)) {
  const [names, demonyms] = entry.split(":").map((list) => list.match(/[^/]+/g) ?? ([] as string[]));
  for (const name of names) BY_NAME.set(nameKey(name), names[0]);
  for (const key of demonyms.map(nameKey)) BY_DEMONYM.set(key, names[0]).set(`${key}s`, names[0]);
}

/** The usual name of the country that a `nameKey` names: "usa" gives "United States". */
export function countryNamed(key: string): string | undefined {
  return BY_NAME.get(key);
}

/** The usual name of the country whose people a `nameKey` names: "swiss" gives "Switzerland". */
export function countryOfDemonym(key: string): string | undefined {
  return BY_DEMONYM.get(key);
}

/** Continents are listed with the countries, since they have demonyms too. Takes the usual name. */
export function isContinent(name: string): boolean {
  return CONTINENTS.startsWith(`${name}:`) || CONTINENTS.includes(` ${name}:`);
}
